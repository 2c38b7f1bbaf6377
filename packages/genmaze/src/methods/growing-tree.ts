import { growTree } from "../grow-tree.js";
import type { Method } from "../method.js";

/** Half the time extend the newest room, as `backtracker` does, and half the time a random one. */
export const growingTree: Method = {
  name: "growingTree",
  summary: "between backtracker and rPrims: short runs that fan out",
  challenge: "A mix of long branches and short ones.",
  carve(lattice, random) {
    growTree(lattice, random, (active) =>
      random.chance(1, 2) ? active.takeNewest() : active.takeRandom(random),
    );
  },
};
