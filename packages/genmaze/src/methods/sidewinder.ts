import type { Method } from "../method.js";

/** Cut each row into runs of random length, and give each run one way north. */
export const sidewinder: Method = {
  name: "sidewinder",
  summary: "rows of runs, each with one way north; an open top row",
  challenge: "Bias in the order of moves: the way back north is easy, the way south is not.",
  carve(lattice, random) {
    const { across, down, east, south } = lattice;
    for (let y = 0; y < down; y++) {
      let runStart = 0;
      for (let x = 0; x < across; x++) {
        const room = lattice.roomAt(x, y);
        lattice.dig(room);
        if (x + 1 < across && (y === 0 || random.chance(1, 2))) {
          lattice.link(room, east);
        } else if (y > 0) {
          lattice.link(lattice.roomAt(runStart + random.below(x - runStart + 1), y), -south);
          runStart = x + 1;
        }
      }
    }
  },
};
