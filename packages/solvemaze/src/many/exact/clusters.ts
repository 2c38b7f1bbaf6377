import { type Cut, type CutMaker, membership, type Point, slackOf } from "./cuts.js";

/** A cut whose slack is nearer than this to 0 or 1 leaves one side of a split almost as it was. */
const LEAST_DOUBT = 0.15;

/**
 * The subtour cuts of clusters that the point enters between once and twice, those with the longest
 * ways in first. A maze has many equally short legs into a cluster, so forbidding one of them
 * changes little; asking whether the cluster is entered once or more often settles them all.
 */
export function doubtfulClusters(point: Point, maker: CutMaker): Cut[] {
  const found: { cut: Cut; promise: number }[] = [];
  for (const cluster of clustersOf(point)) {
    const cut = maker.subtour(cluster, point);
    const slack = slackOf(cut, point);
    const doubt = Math.min(slack, 1 - slack);
    if (doubt >= LEAST_DOUBT) found.push({ cut, promise: doubt * meanWayIn(cluster, point) });
  }
  return found.sort((a, b) => b.promise - a.promise).map(({ cut }) => cut);
}

/** The groups that form as the point's edges join the stops, from the shortest edge to the longest. */
function* clustersOf({ edges, skipped }: Point): Generator<number[]> {
  const groups = Array.from(skipped, (_, stop) => [stop]);
  for (const { a, b } of edges.toSorted((x, y) => x.cost - y.cost)) {
    if (groups[a] === groups[b]) continue;
    const merged = groups[a].concat(groups[b]);
    for (const stop of merged) groups[stop] = merged;
    // Two stops are just an edge, and so is the rest of all but two.
    if (merged.length > 2 && merged.length < groups.length - 2) yield merged;
  }
}

function meanWayIn(cluster: number[], { edges, skipped }: Point): number {
  const inside = membership(cluster, skipped.length);
  let [used, length] = [0, 0];
  for (const { a, b, cost, value } of edges) {
    if (inside[a] === inside[b]) continue;
    used += value;
    length += value * cost;
  }
  return used > 0 ? length / used : 0;
}
