import { coinCells, counted, decodeText, describeCell, formatCount, pointsOf } from "@mazekit/core";
import { describeEnding, describeIgnored, playMoves, type Run } from "@mazekit/scoremaze";
import { movesWasted } from "@mazekit/scoremaze/compare";
import type { Cell, Maze, Score } from "@mazekit/types";
import type { Best } from "./suite/suite.js";

/** What a solver's output earned, and where the rest of the points went. */
export interface Judgement extends Score {
  coinsMissed: number;
  movesWasted: number;
  feedback: string[];
}

export type Judge = (maze: Maze, best: Best, output: Uint8Array) => Promise<Judgement>;

const MOST_COINS_LISTED = 3;
/** Seconds to spend on counting wasted moves. Only runs that take many coins need them. */
const COMPARE_TIME = 0.5;

export const judge: Judge = async (maze, best, output) => {
  const run = playMoves(maze, decodeText(output));
  const { score, moves, coins, outcome } = run;
  const isBest = score >= best.score;
  const missed = isBest ? [] : missedCoins(maze, best, run);
  const wasted =
    isBest || moves === 0
      ? { moves: 0, exact: true }
      : await movesWasted(maze, run, { timeLimit: COMPARE_TIME });
  const feedback = [
    ...(outcome === "finished" || (isBest && !run.badCharacter) ? [] : describeEnd(maze, run)),
    missed.length > 0 && describeMissed(maze, missed),
    wasted.moves > 0 && describeWasted(run, wasted),
    describeIgnored(run),
  ].filter((line) => typeof line === "string");
  const losses = { coinsMissed: missed.length, movesWasted: wasted.moves };
  return { score, moves, coins, outcome, ...losses, feedback };
};

function missedCoins(maze: Maze, best: Best, run: Run): Cell[] {
  const settled = new Set([...best.skipped, ...run.pickups.map(({ cell }) => cell)]);
  return coinCells(maze).filter((cell) => !settled.has(cell));
}

function describeEnd(maze: Maze, run: Run): string[] {
  if (run.moves === 0 && run.outcome === "out-of-moves") return ["The program printed no moves."];
  const ending = describeEnding(maze, run);
  return run.badCharacter
    ? [ending, "Print only moves on stdout, and the rest on stderr."]
    : [ending];
}

function describeMissed(maze: Maze, missed: Cell[]): string {
  const places = missed.slice(0, MOST_COINS_LISTED).map((cell) => describeCell(maze, cell));
  if (missed.length > places.length) {
    places.push(`and ${formatCount(missed.length - places.length)} more`);
  }
  return (
    `Missed ${counted(missed.length, "coin")} that the best route takes, at ` +
    `${counted(pointsOf(maze).coin, "point")} a coin: ${places.join("; ")}.`
  );
}

function describeWasted(run: Run, wasted: { moves: number; exact: boolean }): string {
  const order = run.coins > 1 ? " Look at the order of the coins, and at each path." : "";
  return (
    `Wasted ${wasted.exact ? "" : "at least "}${counted(wasted.moves, "move")} of ` +
    `${formatCount(run.moves)}: a route of ${formatCount(run.moves - wasted.moves)} takes the ` +
    `same coins and ends on the same cell.${order}`
  );
}
