import type { Cell, Maze } from "@mazekit/types";
import { playMoves, type Run } from "./run.js";

/** The coins that `bestMoves` takes and the run does not, in reading order. */
export function coinsMissed(maze: Maze, run: Run, bestMoves: string): Cell[] {
  const taken = new Set(run.pickups.map(({ cell }) => cell));
  const wanted = playMoves(maze, bestMoves).pickups.map(({ cell }) => cell);
  return wanted.filter((cell) => !taken.has(cell)).sort((a, b) => a - b);
}
