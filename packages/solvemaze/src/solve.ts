import { pointsOf } from "@mazekit/core";
import type { Maze, Solution } from "@mazekit/types";
import { type Errand, gameErrand, type Plan, profitOf } from "./errand.js";
import { solveFew } from "./few/solve-few.js";
import { MAX_EXACT_STOPS } from "./held-karp.js";
import type { LoadHighs } from "./many/exact/highs.js";
import { checkOptions, type SolveOptions, searchBudget } from "./options.js";

export async function solveErrand(
  errand: Errand,
  options: SolveOptions,
  loadHighs?: LoadHighs,
): Promise<Plan> {
  checkOptions(options);
  if (errand.coins.length <= MAX_EXACT_STOPS) return solveFew(errand);
  const budget = searchBudget(options);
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
