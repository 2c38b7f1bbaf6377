import {
  type Board,
  findPlay,
  firstIllegalStep,
  legalMoves,
  type PathText,
  parsePath,
} from "@mazekit/arrows-solver";
import { counted, formatCount, InputError } from "@mazekit/core";
import type { Trial } from "./trials.js";

/** What a solver's output is worth. */
export interface Judgement {
  verdict: "ok" | "bad-output" | "illegal-path" | "node-limit";
  /** The number of moves, if the path is legal. */
  moves: number | null;
  /** As the solver reported it. Nobody can check it from outside. */
  nodes: number | null;
  ratio: number;
  feedback: string[];
}

const PROTOCOL = 'Print the path, one board a line, then "nodes N". Anything else goes to stderr.';

export function judge(trial: Trial, output: string): Judgement {
  const zero = { moves: null, nodes: null, ratio: 0 };
  let path: PathText;
  try {
    path = parsePath(output);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const feedback = [`The output cannot be read: ${error.message}.`, PROTOCOL];
    return { verdict: "bad-output", ...zero, feedback };
  }
  const { boards, nodes = null } = path;
  const illegal = whyIllegal(trial, boards);
  if (illegal) return { verdict: "illegal-path", ...zero, nodes, feedback: [illegal] };

  const moves = boards.length - 1;
  if (nodes === null) {
    const feedback = ["The node count is missing.", PROTOCOL];
    return { verdict: "bad-output", ...zero, moves, feedback };
  }
  if (trial.maxNodes !== undefined && nodes > trial.maxNodes) {
    const feedback = [
      `It reports ${counted(nodes, "node")}, but the limit was ${formatCount(trial.maxNodes)}. ` +
        "Stop at the limit, and return the best path found so far.",
    ];
    return { verdict: "node-limit", moves, nodes, ratio: 0, feedback };
  }
  const feedback = moves < trial.best ? whyShort(trial, boards) : [];
  return { verdict: "ok", moves, nodes, ratio: moves / trial.best, feedback };
}

function whyIllegal({ board }: Trial, boards: Board[]): string | undefined {
  if (boards[0] !== board) {
    const reversed = boards.at(-1) === board ? " It looks reversed." : "";
    return `The path must begin with the board given, but begins with ${boards[0]}.${reversed}`;
  }
  const illegal = firstIllegalStep(boards);
  if (!illegal) return undefined;
  const { step, reason } = illegal;
  return `Step ${step}, from ${boards[step - 1]} to ${boards[step]}, is illegal: ${reason}.`;
}

function whyShort({ best, solvable }: Trial, boards: Board[]): string[] {
  const length = `The path has ${counted(boards.length - 1, "move")}`;
  const feedback = [
    solvable
      ? `${length} and misses the goal, which takes ${formatCount(best)}.`
      : `${length}. The goal is out of reach, so the best play is the longest: ${formatCount(best)}.`,
  ];
  const mistake = boards.findIndex((board, step) => step + findPlay(board).moves < best);
  if (mistake > 0) {
    const [before, after] = boards.slice(mistake - 1);
    feedback.push(`The first mistake is step ${mistake}, from ${before} to ${after}.`);
  }
  const last = boards[boards.length - 1];
  if (legalMoves(last).length > 0) feedback.push(`It stops at ${last}, which still has a move.`);
  return feedback;
}
