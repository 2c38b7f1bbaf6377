import type { Cell, Maze } from "@mazekit/types";
import { columnsOf, describeCell } from "./grid.js";
import { WALL } from "./tiles.js";
import { counted } from "./words.js";

/** The warning that a maze with holes in its outer wall deserves, or nothing for a sound maze. */
export function holeWarning(maze: Maze): string | undefined {
  const { tiles, start, finish } = maze;
  const columns = columnsOf(maze);
  const bottom = tiles.length - columns;
  let holes = 0;
  let first = tiles.length;
  const inspect = (from: Cell, to: Cell, stride: number): void => {
    for (let cell = from; cell < to; cell += stride) {
      if (tiles[cell] === WALL || cell === start || cell === finish) continue;
      holes++;
      first = Math.min(first, cell);
    }
  };
  inspect(0, columns, 1);
  inspect(columns, bottom, columns);
  inspect(2 * columns - 1, bottom, columns);
  inspect(bottom, tiles.length, 1);
  if (holes === 0) return undefined;
  return (
    `the outer wall has ${counted(holes, "hole")}, the first at ${describeCell(maze, first)}; ` +
    "check that the file is not cut off, indented or damaged"
  );
}
