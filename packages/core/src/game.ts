import type { Cell, Maze, Move } from "@mazekit/types";
import { columnsOf } from "./grid.js";
import { COIN, FLOOR, WALL } from "./tiles.js";

export interface Points {
  /** Held before the first move. */
  start: number;
  coin: number;
  finish: number;
}

/** The table of points. Every move made costs one. */
export function pointsOf({ width, height }: Maze): Points {
  const area = width * height;
  return { start: area, coin: Math.floor(area / 5), finish: 2 * area };
}

/** The cell that a move leads to, wall or not, or -1 when it leaves the grid. */
export function neighbour(maze: Maze, cell: Cell, move: Move): Cell {
  const columns = columnsOf(maze);
  switch (move) {
    case "U":
      return cell >= columns ? cell - columns : -1;
    case "D":
      return cell + columns < maze.tiles.length ? cell + columns : -1;
    case "L":
      return cell % columns > 0 ? cell - 1 : -1;
    case "R":
      return (cell + 1) % columns > 0 ? cell + 1 : -1;
  }
}

/** The steps that end a game. */
export type Ending = "finished" | "wall" | "out-of-bounds";

/** What one step did. */
export type Step = "moved" | "coin" | Ending;

/** One run through a maze. The rules of the game are here and nowhere else. */
export class Game {
  readonly maze: Maze;
  cell: Cell;
  score: number;
  moves = 0;
  coins = 0;
  ending: Ending | undefined;
  private readonly points: Points;
  private readonly tiles: Uint8Array;

  constructor(maze: Maze) {
    this.maze = maze;
    this.points = pointsOf(maze);
    this.tiles = new Uint8Array(maze.tiles);
    this.cell = maze.start;
    this.score = this.points.start;
  }

  /** Makes a move. A blocked move is not made and costs nothing; after the end, none is made. */
  step(move: Move): Step {
    if (this.ending) return this.ending;
    const next = neighbour(this.maze, this.cell, move);
    if (next < 0) return this.end("out-of-bounds");
    if (this.tiles[next] === WALL) return this.end("wall");
    this.cell = next;
    this.moves++;
    this.score--;
    if (next === this.maze.finish) {
      this.score += this.points.finish;
      return this.end("finished");
    }
    if (this.tiles[next] !== COIN) return "moved";
    this.tiles[next] = FLOOR;
    this.coins++;
    this.score += this.points.coin;
    return "coin";
  }

  /** Whether a coin still lies on the cell. */
  hasCoin(cell: Cell): boolean {
    return this.tiles[cell] === COIN;
  }

  private end(ending: Ending): Ending {
    this.ending = ending;
    return ending;
  }
}
