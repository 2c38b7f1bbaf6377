import { type Point, TOLERANCE } from "./cuts.js";
import type { WeightedEdge } from "./min-cuts.js";

/** Stops merged into one node. */
export interface Clump {
  stops: number[];
  /** The point's total value on the edges to each other clump. */
  links: Map<Clump, number>;
}

/** The edges that a point uses, as a graph that can be shrunk to make its faults easier to see. */
export class Support {
  private readonly clumps: Set<Clump>;

  constructor({ edges, skipped }: Point) {
    const clumps: Clump[] = Array.from(skipped, (_, stop) => ({ stops: [stop], links: new Map() }));
    for (const { a, b, value } of edges) {
      clumps[a].links.set(clumps[b], value);
      clumps[b].links.set(clumps[a], value);
    }
    this.clumps = new Set(clumps.filter(({ links }) => links.size > 0));
  }

  /** Merges across edges that are fully used, wherever `wanted` agrees, until there is none left. */
  shrink(wanted: (a: Clump, b: Clump) => boolean, onMerge?: (clump: Clump) => void): void {
    const pending = [...this.clumps];
    for (let a = pending.pop(); a && this.clumps.size > 3; a = pending.pop()) {
      if (!this.clumps.has(a) || !isTight(a)) continue;
      for (const [b, value] of a.links) {
        if (value < 1 - TOLERANCE || !isTight(b) || !wanted(a, b)) continue;
        const merged = this.merge(a, b);
        onMerge?.(merged);
        pending.push(...merged.links.keys(), merged);
        break;
      }
    }
  }

  /** The graph as it stands, with the clumps numbered. */
  snapshot(): { members: number[][]; edges: WeightedEdge[] } {
    const numbers = new Map([...this.clumps].map((clump, index) => [clump, index]));
    const edges: WeightedEdge[] = [];
    for (const [clump, a] of numbers) {
      for (const [other, value] of clump.links) {
        const b = numbers.get(other) ?? a;
        if (a < b) edges.push({ a, b, value });
      }
    }
    return { members: [...this.clumps].map(({ stops }) => stops), edges };
  }

  private merge(a: Clump, b: Clump): Clump {
    a.links.delete(b);
    for (const [other, value] of b.links) {
      if (other === a) continue;
      const sum = value + (a.links.get(other) ?? 0);
      a.links.set(other, sum);
      other.links.set(a, sum);
      other.links.delete(b);
    }
    a.stops = a.stops.concat(b.stops);
    this.clumps.delete(b);
    return a;
  }
}

/** The total value on the edges that leave a clump. A route gives any set that it visits at least 2. */
export function boundary({ links }: Clump): number {
  let total = 0;
  for (const value of links.values()) total += value;
  return total;
}

function isTight(clump: Clump): boolean {
  return boundary(clump) > 2 - TOLERANCE;
}
