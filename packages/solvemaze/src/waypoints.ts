import type { Cell } from "@mazekit/types";

/** Coins to take and a cell to end on. One route must be able to do it all. */
export interface Waypoints {
  coins: Cell[];
  end: Cell;
}

export interface RouteLength {
  moves: number;
  /** Whether no route is shorter. */
  proven: boolean;
}
