/** How much work is still allowed. Long loops ask it as they go, so a test can count instead of time. */
export interface Budget {
  /** The share that is used up: 1 or more means stop. */
  used(): number;
  secondsLeft(): number;
}

export function timeBudget(seconds: number): Budget {
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  return {
    used: () => (seconds > 0 ? elapsed() / seconds : 1),
    secondsLeft: () => seconds - elapsed(),
  };
}

/** A budget for one stage: the given share of what `whole` has left now. */
export function shareOf(whole: Budget, share: number): Budget {
  const from = whole.used();
  const size = (1 - from) * share;
  return {
    used: () => (size > 0 ? (whole.used() - from) / size : 1),
    secondsLeft: () => whole.secondsLeft(),
  };
}

export function isSpent(budget: Budget): boolean {
  return budget.used() >= 1;
}
