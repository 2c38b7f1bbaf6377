import { InputError, pointsOf } from "@mazekit/core";
import type { Maze, Solution } from "@mazekit/types";
import { type Budget, timeBudget } from "./budget.js";
import { type Errand, gameErrand, type Plan, profitOf } from "./errand.js";
import { solveFew } from "./few/solve-few.js";
import { MAX_EXACT_STOPS } from "./held-karp.js";
import type { LoadHighs } from "./many/exact/highs.js";

/** The course's limit, in seconds. */
export const DEFAULT_TIME_LIMIT = 3;

export interface SolveProgress {
  /** The share of the time limit that is used, from 0 to 1. */
  used: number;
  /** The most moves that a better route could save. */
  gap: number;
}

export interface SolveOptions {
  /** Seconds that the call may take; 3 by default. It matters only with more than 16 coins. */
  timeLimit?: number;
  /** Called now and then during a long search. */
  onProgress?: (progress: SolveProgress) => void;
}

export function searchBudget({ timeLimit = DEFAULT_TIME_LIMIT }: SolveOptions): Budget {
  if (typeof timeLimit !== "number" || !(timeLimit > 0 && timeLimit < Infinity)) {
    throw new InputError(`timeLimit must be a number of seconds above 0, not ${timeLimit}`);
  }
  // The rest is for writing the route, and for the step in hand when time runs out.
  return timeBudget(timeLimit - Math.min(0.15 * timeLimit, 0.5));
}

export async function solveErrand(
  errand: Errand,
  options: SolveOptions,
  loadHighs?: LoadHighs,
): Promise<Plan> {
  const budget = searchBudget(options);
  if (errand.coins.length <= MAX_EXACT_STOPS) return solveFew(errand);
  const { solveMany } = await import("./many/solve-many.js");
  return solveMany(errand, { budget, onProgress: options.onProgress }, loadHighs);
}

export function solutionOf(errand: Errand, plan: Plan): Solution {
  const { start } = pointsOf(errand.maze);
  const score = start + profitOf(errand, plan);
  const upperBound = start + plan.profitBound;
  const { moves, coins, reachesGoal: finished } = plan;
  return { score, upperBound, optimal: score === upperBound, moves, coins, finished };
}

export async function solveMazeWith(
  maze: Maze,
  options: SolveOptions,
  loadHighs?: LoadHighs,
): Promise<Solution> {
  const errand = gameErrand(maze);
  return solutionOf(errand, await solveErrand(errand, options, loadHighs));
}
