import { type Budget, isSpent } from "../budget.js";
import { FAR, type Field } from "../field.js";
import { PairTable } from "./pair-table.js";
import { Pathfinder } from "./pathfinder.js";
import type { Stops } from "./stops.js";

/** Each stop's nearest stops, nearest first: `width` of them from `stop * width`. */
export interface Neighbours {
  width: number;
  stops: Int32Array;
}

/** Distances between stops, END included. They are searched for when asked, and then remembered. */
export class Distances {
  readonly pathfinder: Pathfinder;
  private readonly stops: Stops;
  private readonly rows: Int32Array;
  private readonly columns: Int32Array;
  /** A distance, or minus a lower bound on it. */
  private readonly known = new PairTable();
  /** Every stop that is nearer than this is among a stop's known neighbours. */
  private readonly radius: Int32Array;

  constructor(field: Field, stops: Stops) {
    this.pathfinder = new Pathfinder(field, stops.cells);
    this.stops = stops;
    this.rows = stops.cells.map((cell) => cell / field.stride);
    this.columns = stops.cells.map((cell) => cell % field.stride);
    this.radius = new Int32Array(stops.count);
  }

  /** The distance if it is below `limit`; otherwise some lower bound that is at least `limit`. */
  between(a: number, b: number, limit: number = FAR): number {
    const { count, cells, exitCosts } = this.stops;
    if (a === count || b === count) return exitCosts[Math.min(a, b)];
    const straight =
      Math.abs(this.rows[a] - this.rows[b]) + Math.abs(this.columns[a] - this.columns[b]);
    if (straight >= limit || straight <= 1) return straight;
    const known = this.known.get(a, b);
    if (known > 0) return known;
    const atLeast = Math.max(-known, this.radius[a], this.radius[b]);
    if (atLeast >= limit) return atLeast;
    const found = this.pathfinder.distance(cells[a], cells[b], limit);
    this.known.set(a, b, found < limit ? found : -found);
    return found;
  }

  /** Records an exact distance that some other search came by. */
  learn(a: number, b: number, distance: number): void {
    if (distance > 1) this.known.set(a, b, distance);
  }

  /** Gives nothing if the budget runs out first. */
  findNeighbours(most: number, budget: Budget): Neighbours | undefined {
    const { count, cells } = this.stops;
    const width = Math.min(most, count - 1);
    const stops = new Int32Array(count * width);
    for (let stop = 0; stop < count; stop++) {
      if (isSpent(budget)) return undefined;
      let found = 0;
      this.pathfinder.findStops(cells[stop], (other, distance) => {
        stops[stop * width + found++] = other;
        this.learn(stop, other, distance);
        this.radius[stop] = distance;
        return found === width;
      });
    }
    return { width, stops };
  }
}
