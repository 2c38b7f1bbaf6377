// The work that could freeze the page. It runs in a worker.
import { ArrowsGame, describeGame, findPlay, type Move } from "@mazekit/arrows-solver";
import { generateMaze } from "@mazekit/genmaze";
import { solveMaze } from "@mazekit/solvemaze";
import type { Maze, Solution } from "@mazekit/types";

export const JOBS = {
  generate: generateMaze,
  solve: (maze: Maze, timeLimit: number): Promise<Solution> => solveMaze(maze, { timeLimit }),
  /** `moved` holds the cell that each move so far began on. */
  judgeArrows(start: string, moved: number[]): string {
    const game = new ArrowsGame(start);
    for (const from of moved) game.move(from);
    return describeGame(game);
  },
  solveArrows: (board: string): Move[] => findPlay(board).steps,
};

export type Jobs = typeof JOBS;
export type Request = { name: keyof Jobs; inputs: unknown[] };
export type Reply = { result: unknown } | { fault: string };
