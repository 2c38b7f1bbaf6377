import { WALL } from "@mazekit/core";
import type { Cell, Maze } from "@mazekit/types";
import { stepsOf } from "./tiles.js";

const UNREACHED = -1;

export interface Flood {
  /** For each cell, the fewest moves from the source, or `UNREACHED`. */
  distances: Int32Array;
  /** The cells reached, nearest first. */
  order: Int32Array;
}

/** Breadth-first search. The border must be whole but for its two doors. */
export function flood(maze: Maze, source: Cell): Flood {
  const { tiles } = maze;
  const steps = stepsOf(maze);
  const distances = new Int32Array(tiles.length).fill(UNREACHED);
  const order = new Int32Array(maze.width * maze.height + 2);
  let reached = 0;
  distances[source] = 0;
  order[reached++] = source;
  for (let done = 0; done < reached; done++) {
    const cell = order[done];
    for (let side = 0; side < 4; side++) {
      const next = cell + steps[side];
      if (tiles[next] === WALL || distances[next] !== UNREACHED) continue;
      distances[next] = distances[cell] + 1;
      order[reached++] = next;
    }
  }
  return { distances, order: order.subarray(0, reached) };
}
