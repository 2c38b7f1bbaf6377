import { coinCells, pointsOf } from "@mazekit/core";
import type { Cell, Maze } from "@mazekit/types";

/** What the solver solves: walk from the start, take the coins that pay, and end on the goal if it pays. */
export interface Errand {
  maze: Maze;
  coins: Cell[];
  coinValue: number;
  /** The maze's finish is never walked through, whether or not it is the goal. */
  goal: Cell;
  goalValue: number;
}

export interface Plan {
  /** One letter a move. */
  moves: string;
  coins: number;
  reachesGoal: boolean;
  /** No plan has a greater profit. */
  profitBound: number;
}

/** The errand that the game sets. */
export function gameErrand(maze: Maze): Errand {
  const { coin, finish } = pointsOf(maze);
  return { maze, coins: coinCells(maze), coinValue: coin, goal: maze.finish, goalValue: finish };
}

export function profitOf(errand: Errand, { moves, coins, reachesGoal }: Plan): number {
  return coins * errand.coinValue + (reachesGoal ? errand.goalValue : 0) - moves.length;
}
