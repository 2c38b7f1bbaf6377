import type { Cell } from "@mazekit/types";
import { FAR } from "../codes.js";
import { type Field, manhattan, walkedBack } from "../field.js";
import { Explorer } from "./explorer.js";
import type { Legs } from "./legs.js";

/** Starts from Manhattan distances, and searches the grid only for the legs that a tour asks for. */
export class LazyLegs implements Legs {
  readonly lengths: Int32Array[];
  private readonly stops: Cell[];
  private readonly explorers: Explorer[];

  constructor(field: Field, stops: Cell[]) {
    this.stops = stops;
    this.explorers = stops.map((stop) => new Explorer(field, stop));
    this.lengths = stops.map((from) =>
      Int32Array.from(stops, (to) => manhattan(field.stride, from, to)),
    );
  }

  confirm(order: number[]): boolean {
    const legs = order.slice(1).map((to, index) => [order[index], to]);
    const promised = legs.map(([from, to]) => this.lengths[from][to]);
    for (const [from, to] of legs) if (!this.isExact(from, to)) this.measure(from, to);
    if (legs.every(([from, to], leg) => this.lengths[from][to] === promised[leg])) return true;
    this.tighten();
    return false;
  }

  path(from: number, to: number): Uint8Array {
    return this.hasFound(from, to)
      ? this.explorers[from].pathTo(this.stops[to])
      : walkedBack(this.explorers[to].pathTo(this.stops[from]));
  }

  private hasFound(from: number, to: number): boolean {
    return this.explorers[from].found.has(this.stops[to]);
  }

  private isExact(from: number, to: number): boolean {
    return this.hasFound(from, to) || this.hasFound(to, from);
  }

  private measure(from: number, to: number): void {
    const explorer = this.explorers[from];
    const exhausted = !explorer.reach(this.stops[to]);
    this.stops.forEach((cell, stop) => {
      this.raise(from, stop, explorer.found.get(cell) ?? (exhausted ? FAR : 0));
    });
  }

  private raise(from: number, to: number, length: number): void {
    if (length > this.lengths[from][to]) this.lengths[from][to] = this.lengths[to][from] = length;
  }

  /** The triangle inequality: `near` is at least as far from `to` as `from` is, less the way between. */
  private tighten(): void {
    // The goal takes no turn as `from` or `near`, since a route may not pass through the finish.
    const goal = this.stops.length - 1;
    for (let from = 0; from < goal; from++) {
      const lengths = this.lengths[from];
      for (let near = 0; near < goal; near++) {
        if (!this.isExact(from, near)) continue;
        for (let to = 0; to <= goal; to++) {
          this.raise(near, to, lengths[to] === FAR ? FAR : lengths[to] - lengths[near]);
        }
      }
    }
  }
}
