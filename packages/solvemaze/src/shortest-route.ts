import { COIN, coinCells, FLOOR } from "@mazekit/core";
import type { Maze } from "@mazekit/types";
import { type Errand, profitOf } from "./errand.js";
import type { LoadHighs } from "./many/exact/highs.js";
import type { SolveOptions } from "./options.js";
import { solveErrand } from "./solve.js";
import type { RouteLength, Waypoints } from "./waypoints.js";

/** The length of the shortest route from the start that takes the given coins and ends on `end`. */
export async function shortestRouteWith(
  maze: Maze,
  { coins, end }: Waypoints,
  options: SolveOptions,
  loadHighs?: LoadHighs,
): Promise<RouteLength> {
  const tiles = new Uint8Array(maze.tiles);
  for (const cell of coinCells(maze)) tiles[cell] = FLOOR;
  for (const cell of coins) tiles[cell] = COIN;
  // Worth more than a walk round the whole maze, so nothing is skipped.
  const value = 2 * tiles.length;
  const errand: Errand = {
    maze: { ...maze, tiles },
    coins,
    coinValue: value,
    goal: end,
    goalValue: value,
  };
  const plan = await solveErrand(errand, options, loadHighs);
  return { moves: plan.moves.length, proven: profitOf(errand, plan) === plan.profitBound };
}
