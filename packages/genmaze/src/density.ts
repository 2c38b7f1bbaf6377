import { FLOOR, WALL } from "@mazekit/core";
import type { Maze } from "@mazekit/types";
import { Bag } from "./bag.js";
import type { Random } from "./random.js";
import { countInside, exitsOf, fillInside, withinBorder } from "./tiles.js";

/** Keeps `density` tenths of the inner walls, or fewer if that leaves too little floor. */
export function thinWalls(maze: Maze, density: number, floorNeeded: number, random: Random): void {
  const walls = countInside(maze, WALL);
  const kept = Math.min(Math.round((walls * density) / 10), maze.width * maze.height - floorNeeded);
  if (kept === 0) fillInside(maze, FLOOR);
  else if (kept < walls) withinBorder(maze, () => erode(maze, walls, kept, random));
}

/** Removes random walls, but only those that touch floor, so that all floor stays connected. */
function erode(maze: Maze, walls: number, kept: number, random: Random): void {
  const { tiles } = maze;
  const standing = new Bag(walls);
  for (let cell = 0; cell < tiles.length; cell++) standing.addIf(tiles[cell] === WALL, cell);
  while (standing.size > kept) {
    const cell = standing.takeRandom(random);
    if (exitsOf(maze, cell) > 0) tiles[cell] = FLOOR;
    else standing.add(cell);
  }
}
