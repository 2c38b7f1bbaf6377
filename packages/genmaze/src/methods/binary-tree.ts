import type { Method } from "../method.js";

/** In reading order, a room's dug neighbours are those north and west. It opens to one of them. */
export const binaryTree: Method = {
  name: "binaryTree",
  summary: "every room opens north or west: a diagonal grain",
  challenge: "The easy case: the way to the finish only goes right and down.",
  carve(lattice, random) {
    lattice.forEachRoom((room) => lattice.link(room, lattice.randomStep(room, "dug", random)));
  },
};
