import { growTree } from "../grow-tree.js";
import type { Method } from "../method.js";

/** Four times in five extend the newest room, as `backtracker` does, and otherwise a random one. */
export const growingTree: Method = {
  name: "growingTree",
  summary: "between backtracker and rPrims: short runs that fan out",
  challenge: "A mix of long branches and short ones.",
  carve(lattice, random) {
    growTree(lattice, random, (active) =>
      random.chance(4, 5) ? active.takeNewest() : active.takeRandom(random),
    );
  },
};
