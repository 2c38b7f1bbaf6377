/**
 * An inequality that every route keeps: the edges used within each of `sets`, plus the stops
 * skipped among `skips`, number at most `limit`.
 */
export interface Cut {
  sets: number[][];
  skips: number[];
  limit: number;
}

/** A fractional route: how much of each edge it uses, and how much of each stop it skips. */
export interface Point {
  edges: { a: number; b: number; cost: number; value: number }[];
  /** One for each stop and END. */
  skipped: Float64Array;
}

/** Values this close to a whole number count as whole. */
export const TOLERANCE = 1e-6;

/** Makes valid cuts for one problem. `isSure` covers END too. */
export class CutMaker {
  private readonly isSure: boolean[];
  private readonly sureCount: number;

  constructor(sure: Uint8Array) {
    this.isSure = [...Array.from(sure, Boolean), true];
    this.sureCount = this.isSure.filter(Boolean).length;
  }

  /** The route cannot close on itself within a set, when there is a stop outside that it must visit. */
  subtour(side: number[], { skipped }: Point): Cut {
    const sides = [side, this.complement(side)].filter((set) => this.leavesSureStop(set));
    const [set] = sides.sort((a, b) => a.length - b.length);
    const mostVisited = set.reduce((best, stop) => (skipped[stop] < skipped[best] ? stop : best));
    const skips = set.filter((stop) => !this.isSure[stop] && stop !== mostVisited);
    return { sets: [set], skips, limit: set.length - 1 };
  }

  /**
   * A route crosses the edge of the handle an even number of times, so with an odd number of teeth
   * across it, something is left over. No pair of stops may straddle the handle in two teeth.
   */
  comb(side: number[], teeth: number[][]): Cut | undefined {
    if (!teeth.every((tooth) => this.leavesSureStop(tooth))) return undefined;
    const handle = 2 * side.length > this.isSure.length ? this.complement(side) : side;
    const sets = [handle, ...teeth];
    const size = sets.reduce((sum, set) => sum + set.length, 0);
    const skips = handle.filter((stop) => !this.isSure[stop]);
    return { sets, skips, limit: size - (3 * teeth.length + 1) / 2 };
  }

  private leavesSureStop(set: number[]): boolean {
    return set.filter((stop) => this.isSure[stop]).length < this.sureCount;
  }

  private complement(set: number[]): number[] {
    const inside = membership(set, this.isSure.length);
    return this.isSure.map((_, stop) => stop).filter((stop) => !inside[stop]);
  }
}

/** How far below its limit the point keeps a cut. For a route, that is a whole number. */
export function slackOf({ sets, skips, limit }: Cut, { edges, skipped }: Point): number {
  let slack = skips.reduce((left, stop) => left - skipped[stop], limit);
  for (const set of sets) {
    const inside = membership(set, skipped.length);
    for (const { a, b, value } of edges) slack -= value * (inside[a] & inside[b]);
  }
  return slack;
}

export function membership(set: number[], size: number): Uint8Array {
  const inside = new Uint8Array(size);
  for (const stop of set) inside[stop] = 1;
  return inside;
}
