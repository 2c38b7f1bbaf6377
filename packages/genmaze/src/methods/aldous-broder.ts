import { LONGEST_WALK, type Method } from "../method.js";

const STEPS_PER_REPORT = 1 << 20;

/** Walk at random until every room is seen, digging the gate by which each is first entered. */
export const aldousBroder: Method = {
  name: "aldousBroder",
  summary: "one long random walk: every tree equally likely",
  challenge: "The same as wilson, from a simpler and slower algorithm.",
  longestSide: LONGEST_WALK,
  carve(lattice, random, onProgress) {
    let room = lattice.randomRoom(random);
    let solid = lattice.roomCount - 1;
    lattice.dig(room);
    while (solid > 0) {
      for (let taken = 0; taken < STEPS_PER_REPORT && solid > 0; taken++) {
        const step = lattice.steps[random.belowFour()];
        if (!lattice.hasNeighbour(room, step)) continue;
        const gate = room + step;
        room = lattice.neighbour(room, step);
        if (lattice.isDug(room)) continue;
        lattice.dig(gate);
        lattice.dig(room);
        solid--;
      }
      // Each halving of the solid rooms takes about as long as the one before.
      onProgress(1 - Math.log(solid + 1) / Math.log(lattice.roomCount));
    }
  },
};
