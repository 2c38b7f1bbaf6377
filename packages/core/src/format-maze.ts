import type { Maze } from "@mazekit/types";
import { columnsOf, rowsOf } from "./grid.js";
import { NEWLINE } from "./tiles.js";

/** The maze as the course writes it: full-width rows, each ended by a newline. */
export function formatMaze(maze: Maze): string {
  const columns = columnsOf(maze);
  const bytes = new Uint8Array((columns + 1) * rowsOf(maze)).fill(NEWLINE);
  for (let row = 0; row < rowsOf(maze); row++) {
    bytes.set(maze.tiles.subarray(row * columns, (row + 1) * columns), row * (columns + 1));
  }
  return new TextDecoder().decode(bytes);
}
