import type { Method } from "../method.js";

/** A rectangle of rooms. */
interface Region {
  x: number;
  y: number;
  across: number;
  down: number;
}

/** Recursive division: cut a region in two with a wall that has one gate, then cut each part. */
export const division: Method = {
  name: "division",
  summary: "boxes within boxes: long walls with one gap each",
  challenge: "Bottlenecks: cells side by side may be half the maze apart.",
  carve(lattice, random) {
    lattice.dig(lattice.roomAt(0, 0));
    const uncut: Region[] = [{ x: 0, y: 0, across: lattice.across, down: lattice.down }];
    for (let region = uncut.pop(); region; region = uncut.pop()) {
      const { x, y, across, down } = region;
      if (across === 1 && down === 1) continue;
      if (across > down || (across === down && random.chance(1, 2))) {
        const west = 1 + random.below(across - 1);
        lattice.link(lattice.roomAt(x + west - 1, y + random.below(down)), lattice.east);
        uncut.push({ x, y, across: west, down }, { x: x + west, y, across: across - west, down });
      } else {
        const north = 1 + random.below(down - 1);
        lattice.link(lattice.roomAt(x + random.below(across), y + north - 1), lattice.south);
        uncut.push({ x, y, across, down: north }, { x, y: y + north, across, down: down - north });
      }
    }
  },
};
