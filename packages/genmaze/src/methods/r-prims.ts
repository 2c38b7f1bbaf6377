import { Bag } from "../bag.js";
import type { Room } from "../lattice.js";
import type { Method } from "../method.js";

/** Randomised Prim: of all the solid rooms that touch the tree, join a random one to it. */
export const rPrims: Method = {
  name: "rPrims",
  summary: "a tree grown outward from one room: many short dead ends",
  carve(lattice, random) {
    const frontier = new Bag(lattice.roomCount);
    const seen = new Uint8Array(lattice.cellCount);
    const extendFrontier = (room: Room): void => {
      for (let side = 0; side < 4; side++) {
        const step = lattice.steps[side];
        const next = lattice.neighbour(room, step);
        if (!lattice.hasNeighbour(room, step) || seen[next]) continue;
        seen[next] = 1;
        frontier.add(next);
      }
    };
    const root = lattice.randomRoom(random);
    lattice.dig(root);
    seen[root] = 1;
    extendFrontier(root);
    while (frontier.size > 0) {
      const room = frontier.takeRandom(random);
      lattice.link(room, lattice.randomStep(room, "dug", random));
      extendFrontier(room);
    }
  },
};
