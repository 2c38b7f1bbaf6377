import { heldKarp } from "../held-karp.js";
import type { Search } from "./search.js";

/** Closes the gap outright when folding has left only a few stops. */
export function solveByHeldKarp(search: Search): void {
  const { prizes, exitCosts, ceiling } = search.stops;
  const all = Array.from(prizes.keys());
  const bestExit = ceiling - prizes.reduce((sum, prize) => sum + prize);
  const { order, profit } = heldKarp({
    prizes: [...prizes],
    lengths: all.map((a) => Int32Array.from(all, (b) => search.distances.between(a, b))),
    exits: all.map((stop) => bestExit - exitCosts[stop]),
  });
  search.offer(Int32Array.from(order));
  search.raiseBound(ceiling - profit);
}
