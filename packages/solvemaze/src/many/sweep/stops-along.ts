import { bestDips, type Network, otherEnd, type Passage } from "./passages.js";

/** The stops in the order of a walk that crosses each passage so many times. */
export function stopsAlong(network: Network, crossed: Map<Passage, number>): Int32Array {
  const walk = eulerWalk(network, crossed);
  const visited = new Set(walk.map(({ at }) => at));
  const route = new Set<number>();
  const take = (stops: Passage["stops"], count: number = stops.length): void => {
    for (const { stop } of stops.slice(0, count)) route.add(stop);
  };
  for (const { at, by } of walk) {
    if (by) take(at === by.b ? by.stops : by.stops.toReversed());
    const { stop, passages } = network.crossings[at];
    if (stop !== undefined) route.add(stop);
    for (const passage of passages.filter((each) => crossed.get(each) === 0)) {
      const { fromA, fromB } = bestDips(passage, visited.has(passage.a), visited.has(passage.b));
      if (at === passage.a) take(passage.stops, fromA);
      if (at === passage.b) take(passage.stops.toReversed(), fromB);
    }
  }
  return Int32Array.from(route);
}

interface Arrival {
  at: number;
  by?: Passage;
}

/** Hierholzer's method: a walk from the start that crosses each passage as often as it should. */
function eulerWalk({ crossings }: Network, crossed: Map<Passage, number>): Arrival[] {
  const left = new Map(crossed);
  const walk: Arrival[] = [];
  const trail: Arrival[] = [{ at: 0 }];
  while (trail.length > 0) {
    const { at } = trail[trail.length - 1];
    const by = crossings[at].passages.find((passage) => left.get(passage));
    if (by) {
      left.set(by, (left.get(by) ?? 0) - 1);
      trail.push({ at: otherEnd(by, at), by });
    } else walk.push(trail.pop() as Arrival);
  }
  return walk.reverse();
}
