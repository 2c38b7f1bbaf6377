/** A recursive function written as a generator: `yield f(x)` stands for the call `f(x)`. */
export interface Recursion<Result> extends Generator<Recursion<Result>, Result, Result> {}

/** Runs a recursion on an explicit stack. A play can be 300,000 moves deep; the call stack cannot. */
export function runRecursion<Result>(outermost: Recursion<Result>): Result {
  const callers: Recursion<Result>[] = [];
  let running = outermost;
  let step = running.next();
  for (;;) {
    if (step.done) {
      const caller = callers.pop();
      if (!caller) return step.value;
      running = caller;
      step = running.next(step.value);
    } else {
      callers.push(running);
      running = step.value;
      step = running.next();
    }
  }
}
