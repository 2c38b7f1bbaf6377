import { Bag } from "../bag.js";
import type { Method } from "../method.js";

/** Randomised Prim: of all the solid rooms that touch the tree, join a random one to it. */
export const rPrims: Method = {
  name: "rPrims",
  summary: "a tree grown outward from one room: many short dead ends",
  challenge: "Pruning: most of the floor is dead ends that hold no coin.",
  carve(lattice, random) {
    const frontier = new Bag(lattice.roomCount);
    let room = lattice.randomRoom(random);
    lattice.dig(room);
    for (;;) {
      for (let side = 0; side < 4; side++) {
        const step = lattice.steps[side];
        if (!lattice.leadsToSolid(room, step)) continue;
        const next = lattice.neighbour(room, step);
        lattice.reserve(next);
        frontier.add(next);
      }
      if (frontier.size === 0) return;
      room = frontier.takeRandom(random);
      lattice.link(room, lattice.randomStep(room, "dug", random));
    }
  },
};
