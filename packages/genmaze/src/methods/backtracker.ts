import { growTree } from "../grow-tree.js";
import type { LatticeMethod } from "../method.js";

/** Depth-first search: always extend the newest room, and back up only when it is boxed in. */
export const backtracker: LatticeMethod = {
  name: "backtracker",
  summary: "depth-first search: long winding passages, few dead ends",
  challenge: "Recursion depth, and the cost of copying long paths.",
  carve(lattice, random) {
    growTree(lattice, random, (active) => active.takeNewest());
  },
};
