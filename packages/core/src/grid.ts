import type { Cell, Maze } from "@mazekit/types";
import { checkMazeSize } from "./limits.js";
import { COIN, FLOOR, WALL } from "./tiles.js";

/** A maze of one tile throughout, with the two doors open where the course puts them. */
export function createMaze(width: number, height: number, tile: number = WALL): Maze {
  checkMazeSize(width, height);
  const columns = width + 2;
  const tiles = new Uint8Array(columns * (height + 2)).fill(tile);
  const start = columns;
  const finish = tiles.length - columns - 1;
  tiles[start] = tiles[finish] = FLOOR;
  return { width, height, tiles, start, finish };
}

/** Columns, border included. */
export function columnsOf(maze: Maze): number {
  return maze.width + 2;
}

/** Rows, border included. */
export function rowsOf(maze: Maze): number {
  return maze.height + 2;
}

export function rowOf(maze: Maze, cell: Cell): number {
  return Math.floor(cell / columnsOf(maze));
}

export function columnOf(maze: Maze, cell: Cell): number {
  return cell % columnsOf(maze);
}

/** A cell as an editor counts it, from 1. */
export function describeCell(maze: Maze, cell: Cell): string {
  return `row ${rowOf(maze, cell) + 1}, column ${columnOf(maze, cell) + 1}`;
}

/** The cells that hold a coin, in reading order. */
export function coinCells({ tiles }: Maze): Cell[] {
  const cells: Cell[] = [];
  for (let cell = tiles.indexOf(COIN); cell >= 0; cell = tiles.indexOf(COIN, cell + 1)) {
    cells.push(cell);
  }
  return cells;
}
