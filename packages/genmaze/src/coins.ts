import { COIN, FLOOR } from "@mazekit/core";
import type { Cell, Maze } from "@mazekit/types";
import type { Random } from "./random.js";
import { countInside } from "./tiles.js";

/** Puts coins on the proposed cells, and the rest of `count` on floor chosen evenly at random. */
export function placeCoins(maze: Maze, count: number, proposed: Cell[], random: Random): void {
  const { tiles } = maze;
  for (const cell of proposed) tiles[cell] = COIN;
  let coinsLeft = count - proposed.length;
  let floorLeft = countInside(maze, FLOOR);
  // Selection sampling: one pass and no retries, even when every cell must take a coin.
  for (let cell = maze.start + 1; coinsLeft > 0; cell++) {
    if (tiles[cell] !== FLOOR || !random.chance(coinsLeft, floorLeft--)) continue;
    tiles[cell] = COIN;
    coinsLeft--;
  }
}
