import { counted, formatCount, WALL } from "@mazekit/core";
import type { Maze } from "@mazekit/types";
import { flood } from "./flood.js";
import { cellAt, exitsOf } from "./tiles.js";

/** The shape of a generated maze. Counts are of cells inside the border. */
export interface Stats {
  walls: number;
  floor: number;
  /** Floor with one exit. A door is an exit. */
  deadEnds: number;
  /** Floor with three or four exits. */
  junctions: number;
  /** How many links between floor cells must be cut to leave a tree. */
  loops: number;
  /** The fewest moves from start to finish. */
  shortestRoute: number;
}

/** Measures a maze whose floor is all connected, as that of every generated maze is. */
export function statsOf(maze: Maze): Stats {
  const byExits = [0, 0, 0, 0, 0];
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      const cell = cellAt(maze, x, y);
      if (maze.tiles[cell] !== WALL) byExits[exitsOf(maze, cell)]++;
    }
  }
  const floor = byExits.reduce((sum, cells) => sum + cells);
  // Each link is an exit of two cells, once the two doors are left out.
  const links = (byExits.reduce((sum, cells, exits) => sum + cells * exits, 0) - 2) / 2;
  return {
    walls: maze.width * maze.height - floor,
    floor,
    deadEnds: byExits[1],
    junctions: byExits[3] + byExits[4],
    loops: links - (floor - 1),
    shortestRoute: flood(maze, maze.start).distances[maze.finish],
  };
}

/** One line a figure. */
export function describeStats(stats: Stats): string[] {
  const share = (count: number, whole: number, of: string): string =>
    `${formatCount(count)} (${((100 * count) / whole).toFixed(1)}% of ${of})`;
  return [
    `walls: ${share(stats.walls, stats.walls + stats.floor, "the cells")}`,
    `dead ends: ${share(stats.deadEnds, stats.floor, "the floor")}`,
    `junctions: ${share(stats.junctions, stats.floor, "the floor")}`,
    `loops: ${share(stats.loops, stats.floor, "the floor")}`,
    `shortest route: ${counted(stats.shortestRoute, "move")}`,
  ];
}
