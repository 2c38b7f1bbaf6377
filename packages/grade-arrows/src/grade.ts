import { counted, decodeText, formatRatio } from "@mazekit/core";
import { describeRun, type Ending, type Limits, type Solver, withProgram } from "@mazekit/runner";
import { type Judgement, judge } from "./judge.js";
import { requestFor, type Trial } from "./trials.js";

export interface Result extends Trial, Omit<Judgement, "verdict"> {
  verdict: Judgement["verdict"] | Ending | "compile-error";
  seconds: number;
  stderr: string;
}

export interface Grade {
  /** The mean ratio. */
  grade: number;
  failure?: { verdict: "compile-error"; message: string };
  results: Result[];
}

export interface Watcher {
  onStart(trial: Trial): void;
  onResult(result: Result): void;
}

/** The longest legal answer, on 30 cells, is under 10 KB. */
const OUTPUT_BYTES = 1024 * 1024;

/** Runs one solver on each trial in turn. */
export function gradeSolver(
  solver: Solver,
  trials: Trial[],
  limits: Limits,
  watcher?: Watcher,
): Promise<Grade> {
  return withProgram(solver, limits, async (program) => {
    if (program.compileError !== undefined) return notCompiled(trials, program.compileError);
    const results: Result[] = [];
    for (const trial of trials) {
      watcher?.onStart(trial);
      const execution = await program.run(`${requestFor(trial)}\n`, OUTPUT_BYTES);
      const { ending, stdout, stderr, seconds } = execution;
      // As with mazes, what a program printed before it died or was stopped still counts.
      const judgement = judge(trial, decodeText(stdout));
      const wasCutShort = ending !== "ok" && judgement.nodes === null;
      const result: Result = {
        ...trial,
        ...judgement,
        verdict: ending === "ok" ? judgement.verdict : ending,
        feedback: [
          ...describeRun(execution, limits, program.language),
          ...(wasCutShort ? ["It gave no complete answer."] : judgement.feedback),
        ],
        seconds,
        stderr,
      };
      results.push(result);
      watcher?.onResult(result);
    }
    return { grade: results.reduce((sum, { ratio }) => sum + ratio, 0) / results.length, results };
  });
}

function notCompiled(trials: Trial[], message: string): Grade {
  const verdict = "compile-error" as const;
  const nothing = { moves: null, nodes: null, ratio: 0, feedback: [], seconds: 0, stderr: "" };
  const results = trials.map((trial) => ({ ...trial, verdict, ...nothing }));
  return { grade: 0, failure: { verdict, message }, results };
}

/** The results that went wrong, shortest board first. */
export function mistakes(results: Result[]): Result[] {
  return results
    .filter(({ verdict, ratio }) => verdict !== "ok" || ratio < 1)
    .sort((one, other) => one.board.length - other.board.length);
}

/** The chief thing that went wrong, in a few words. Each mode is its own piece of code to mend. */
export function faultOf({ mode, verdict, solvable }: Result): string {
  if (verdict !== "ok") return `${mode}, ${verdict}`;
  return `${mode}, ${solvable ? "missed the goal" : "not the longest play"}`;
}

export function describeGrade({ grade, results }: Grade): string {
  const atBest = results.filter(({ ratio }) => ratio === 1).length;
  const runs = counted(results.length, "run");
  return `Grade ${formatRatio(grade)}: the best play in ${atBest} of ${runs}.`;
}
