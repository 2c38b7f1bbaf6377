import { LONGEST_WALK, type Method } from "../method.js";

/** From each solid room, walk at random until the tree is met, and dig the walk less its loops. */
export const wilson: Method = {
  name: "wilson",
  summary: "loop-erased random walks: every tree equally likely",
  challenge: "The average case: a fair sample of all perfect mazes.",
  longestSide: LONGEST_WALK,
  carve(lattice, random, onProgress) {
    const { steps } = lattice;
    // Remembering only the last way out of each room is what erases the loops.
    const lastExit = new Uint8Array(lattice.cellCount);
    // Any root gives the same odds. The middle is the quickest to find.
    lattice.dig(lattice.roomAt(lattice.across >> 1, lattice.down >> 1));
    let dug = 1;
    lattice.forEachRoom((origin) => {
      for (let room = origin; !lattice.isDug(room); ) {
        const side = random.belowFour();
        if (!lattice.hasNeighbour(room, steps[side])) continue;
        lastExit[room] = side;
        room = lattice.neighbour(room, steps[side]);
      }
      for (let room = origin; !lattice.isDug(room); ) {
        const step = steps[lastExit[room]];
        lattice.dig(room);
        lattice.dig(room + step);
        room = lattice.neighbour(room, step);
        if (++dug % 4096 === 0) onProgress(dug / lattice.roomCount);
      }
    });
  },
};
