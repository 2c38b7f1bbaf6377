import { FLOOR } from "@mazekit/core";
import type { Maze } from "@mazekit/types";
import type { Random } from "./random.js";
import { cellAt } from "./tiles.js";

/** Digs a path between the doors: a random walk that drifts toward the finish. */
export function digWanderingPath(maze: Maze, random: Random): void {
  const right = maze.width - 1;
  const bottom = maze.height - 1;
  let x = 0;
  let y = 0;
  maze.tiles[cellAt(maze, x, y)] = FLOOR;
  while (x < right || y < bottom) {
    // Half the steps head for the finish, along the side with further to go more often.
    const side = random.chance(1, 2)
      ? random.belowFour()
      : random.chance(right - x, right - x + bottom - y)
        ? 0
        : 1;
    if (side === 0) x = Math.min(x + 1, right);
    else if (side === 1) y = Math.min(y + 1, bottom);
    else if (side === 2) x = Math.max(x - 1, 0);
    else y = Math.max(y - 1, 0);
    maze.tiles[cellAt(maze, x, y)] = FLOOR;
  }
}

/** Makes each cell inside the border floor, `percent` times in a hundred. */
export function scatterFloor(maze: Maze, percent: number, random: Random): void {
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      if (random.chance(percent, 100)) maze.tiles[cellAt(maze, x, y)] = FLOOR;
    }
  }
}
