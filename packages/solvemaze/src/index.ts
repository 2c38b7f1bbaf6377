// The entry for browsers: everything but the linear programmes, whose solver needs Node.
import type { Maze, Solution } from "@mazekit/types";
import type { SolveOptions } from "./options.js";
import { solveMazeWith } from "./solve.js";

export type { SolveOptions, SolveProgress } from "./options.js";

/** The best route that can be found in the time limit, and a bound on all others. */
export function solveMaze(maze: Maze, options: SolveOptions = {}): Promise<Solution> {
  return solveMazeWith(maze, options);
}
