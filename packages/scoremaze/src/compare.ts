// Its own entry point, so that plain scoring never loads the solver.
import { counted, describeCell, formatCount } from "@mazekit/core";
import { type SolveOptions, shortestRoute } from "@mazekit/solvemaze/node";
import type { Cell, Maze, Solution } from "@mazekit/types";
import { coinsMissed } from "./coins-missed.js";
import type { Run } from "./run.js";

const MOST_COINS_LISTED = 5;

/** A run set beside the best route. */
export interface Comparison {
  /** The highest score known. */
  best: number;
  /** Whether `best` is proven to be the optimum. */
  optimal: boolean;
  pointsLost: number;
  /** Coins that the best route takes and the run does not. */
  coinsMissed: Cell[];
  movesWasted: number;
  /** If not, at least `movesWasted` were wasted. */
  movesWastedExact: boolean;
}

/** Moves beyond the shortest route that takes the same coins and ends on the same cell. */
export async function movesWasted(
  maze: Maze,
  run: Run,
  options?: SolveOptions,
): Promise<{ moves: number; exact: boolean }> {
  const coins = run.pickups.map(({ cell }) => cell);
  const shortest = await shortestRoute(maze, { coins, end: run.end }, options);
  return { moves: Math.max(0, run.moves - shortest.moves), exact: shortest.proven };
}

export async function compareRun(
  maze: Maze,
  run: Run,
  solution: Solution,
  options?: SolveOptions,
): Promise<Comparison> {
  const best = Math.max(solution.score, run.score);
  const wasted = await movesWasted(maze, run, options);
  return {
    best,
    optimal: best === solution.upperBound,
    pointsLost: best - run.score,
    // Another route with the best score has missed nothing, whichever coins it chose.
    coinsMissed: run.score < best ? coinsMissed(maze, run, solution.moves) : [],
    movesWasted: wasted.moves,
    movesWastedExact: wasted.exact,
  };
}

export function describeComparison(maze: Maze, comparison: Comparison): string[] {
  const { best, optimal, pointsLost, coinsMissed: missed } = comparison;
  const title = optimal ? "Best score (proven)" : "Best score known (not proven)";
  const places = missed.slice(0, MOST_COINS_LISTED).map((cell) => describeCell(maze, cell));
  if (missed.length > places.length)
    places.push(`${formatCount(missed.length - places.length)} more`);
  const atLeast = comparison.movesWastedExact ? "" : "at least ";
  return [
    `${title}: ${formatCount(best)}, so ${counted(pointsLost, "point")} lost.`,
    `Coins missed: ${formatCount(missed.length)}${missed.length > 0 ? ` (${places.join("; ")})` : ""}.`,
    `Moves wasted: ${atLeast}${formatCount(comparison.movesWasted)}, beside the shortest route ` +
      "that takes the same coins and ends on the same cell.",
  ];
}
