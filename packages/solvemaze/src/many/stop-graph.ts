import FlatQueue from "flatqueue";
import type { Distances } from "./distances.js";
import type { Edges } from "./edges.js";

/** Shortest paths that hop from stop to stop along given edges: far quicker than the grid, and nearly as short. */
export class StopGraph {
  /** A stop's links lie from `firstLink[stop]` up to `firstLink[stop + 1]`. */
  private readonly firstLink: Int32Array;
  private readonly linkTo: Int32Array;
  private readonly linkLength: Int32Array;
  private readonly reachedIn: Int32Array;
  private readonly reachedAt: Int32Array;
  private readonly queue = new FlatQueue<number>();
  private readonly distances: Distances;
  private searches = 0;

  /** The edges must connect all the stops. */
  constructor(count: number, edges: Edges, distances: Distances) {
    this.distances = distances;
    this.reachedIn = new Int32Array(count);
    this.reachedAt = new Int32Array(count);
    this.linkTo = new Int32Array(2 * edges.count);
    this.linkLength = new Int32Array(2 * edges.count);
    const firstLink = new Int32Array(count + 1);
    edges.each((a, b) => {
      firstLink[a]++;
      firstLink[b]++;
    });
    for (let stop = 1; stop <= count; stop++) firstLink[stop] += firstLink[stop - 1];
    const link = (from: number, to: number, length: number): void => {
      this.linkTo[--firstLink[from]] = to;
      this.linkLength[firstLink[from]] = length;
    };
    edges.each((a, b, length) => {
      link(a, b, length);
      link(b, a, length);
    });
    this.firstLink = firstLink;
  }

  /** A*. Returns the distance if it is below `limit`, and otherwise `limit` rounded up. */
  distance(from: number, to: number, limit: number): number {
    const { firstLink, linkTo, linkLength, reachedIn, reachedAt, queue, distances } = this;
    const search = ++this.searches;
    let shortest = Math.ceil(limit);
    queue.clear();
    queue.push(from, distances.straight(from, to));
    reachedIn[from] = search;
    reachedAt[from] = 0;
    while (queue.length > 0 && (queue.peekValue() as number) < shortest) {
      const estimate = queue.peekValue() as number;
      const stop = queue.pop() as number;
      if (estimate > reachedAt[stop] + distances.straight(stop, to)) continue;
      for (let link = firstLink[stop]; link < firstLink[stop + 1]; link++) {
        const next = linkTo[link];
        const length = reachedAt[stop] + linkLength[link];
        if (reachedIn[next] === search && reachedAt[next] <= length) continue;
        reachedIn[next] = search;
        reachedAt[next] = length;
        const through = length + distances.straight(next, to);
        if (next === to) shortest = Math.min(shortest, length);
        else if (through < shortest) queue.push(next, through);
      }
    }
    return shortest;
  }
}
