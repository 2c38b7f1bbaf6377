import type { Method } from "../method.js";

/** Corridors run in rings, one inside another, and a single gate leads from each to the next. */
export const rings: Method = {
  name: "rings",
  summary: "rings within rings, with one gate between each two",
  challenge: "A* and straight-line estimates: the middle is near, and the way to it long.",
  carve(lattice, random) {
    const { across, down, east } = lattice;
    for (let depth = 0; 2 * depth < Math.min(across, down); depth++) {
      const right = across - 1 - depth;
      const bottom = down - 1 - depth;
      lattice.digBox(depth, depth, right, depth);
      lattice.digBox(depth, bottom, right, bottom);
      lattice.digBox(depth, depth, depth, bottom);
      lattice.digBox(right, depth, right, bottom);
      if (depth === 0) continue;
      // Gates alternate between the two sides, so the way in is long.
      const y = depth + random.below(bottom - depth + 1);
      if (depth % 2 === 0) lattice.link(lattice.roomAt(depth, y), -east);
      else lattice.link(lattice.roomAt(right, y), east);
    }
  },
};
