import type { Distances } from "../distances.js";
import { PairTable } from "../pair-table.js";
import type { Search } from "../search.js";
import { START } from "../stops.js";
import type { Point } from "./cuts.js";
import { type Column, SKIP } from "./matrix.js";

export function edgeColumn(distances: Distances, a: number, b: number): Column {
  return { a, b, cost: distances.between(a, b), lower: 0, upper: 1 };
}

/** The free edge from END to the start that makes a route a ring, the given edges, and the skips. */
export function firstColumns(
  { stops, distances, sure }: Search,
  edges: [number, number][],
): Column[] {
  const end = stops.count;
  const columns: Column[] = [{ a: START, b: end, cost: 0, lower: 1, upper: 1 }];
  const seen = new PairTable();
  seen.set(START, end, 1);
  for (const [a, b] of edges) {
    if (!seen.get(a, b)) columns.push(edgeColumn(distances, a, b));
    seen.set(a, b, 1);
  }
  for (let a = 0; a < end; a++) {
    if (!sure[a]) columns.push({ a, b: SKIP, cost: stops.prizes[a], lower: 0, upper: 1 });
  }
  return columns;
}

/** The stops along a whole-numbered point, from the start. */
export function routeOf({ edges, skipped }: Point): Int32Array {
  const adjacent: number[][] = Array.from(skipped, () => []);
  for (const { a, b } of edges) {
    adjacent[a].push(b);
    adjacent[b].push(a);
  }
  const route = new Set([skipped.length - 1]);
  for (let stop: number | undefined = START; stop !== undefined; ) {
    route.add(stop);
    stop = adjacent[stop].find((other) => !route.has(other));
  }
  return Int32Array.from(route).slice(1);
}
