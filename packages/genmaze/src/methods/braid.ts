import type { Method } from "../method.js";
import { backtracker } from "./backtracker.js";

/** Make a tree, then open a second gate from each of its dead ends. */
export const braid: Method = {
  name: "braid",
  summary: "winding passages with loops and no dead ends",
  challenge: "Depth-first search and wall following, which miss the shortest way.",
  carve(lattice, random, onProgress) {
    backtracker.carve(lattice, random, onProgress);
    lattice.forEachRoom((room) => {
      let openGates = 0;
      for (const step of lattice.steps) openGates += Number(lattice.isDug(room + step));
      if (openGates === 1) lattice.link(room, lattice.randomStep(room, "dug", random));
    });
  },
};
