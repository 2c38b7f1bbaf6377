import { Bag } from "../bag.js";
import { baitAndHoard } from "../bait.js";
import type { Lattice, Room } from "../lattice.js";
import type { Method } from "../method.js";
import type { Random } from "../random.js";
import type { Step } from "../tiles.js";

/**
 * Two passages leave the start: a blind alley, and a road to the finish that winds through most
 * of the maze. Both are a fixed share of the area, so a needless walk back costs a fixed share of
 * the score at any size. `baitAndHoard` places the coins that cause that walk.
 */
export const trap: Method = {
  name: "trap",
  summary: "coins that lure a nearest-first walker away from a hoard",
  challenge: "Taking the nearest coin each time.",
  carve(lattice, random) {
    const { across, down, east, south, roomCount } = lattice;
    const start = lattice.roomAt(0, 0);
    const road = new Passage(lattice);
    const alley = new Passage(lattice);
    // In a thin maze the alley must run the long way, or it would have no room to grow.
    const [long, short] = across >= down ? [east, south] : [south, east];
    const [length, breadth] = across >= down ? [across, down] : [down, across];
    lattice.dig(start);
    road.extend(road.extend(start, short, breadth - 1), long, length - 1);
    if (breadth > 1) alley.extend(start, long, Math.ceil((length - 1) / 3));
    alley.wind(roomCount / 16, random);
    road.wind(roomCount, random);
    lattice.forEachRoom((room) => {
      if (!lattice.isDug(room)) lattice.link(room, lattice.randomStep(room, "dug", random));
    });
    cutHairpins(lattice, random);
  },
  proposeCoins: baitAndHoard,
};

/** A passage that is laid straight and then lengthened, its ends staying where they are. */
class Passage {
  private readonly lattice: Lattice;
  /** Gates that may yet be replaced by a detour. */
  private readonly gates: Bag;

  constructor(lattice: Lattice) {
    this.lattice = lattice;
    this.gates = new Bag(lattice.roomCount);
  }

  /** Digs straight on for `count` rooms, and returns the last. */
  extend(from: Room, step: Step, count: number): Room {
    let room = from;
    for (let dug = 0; dug < count; dug++) {
      this.gates.add(room + step);
      room = this.lattice.link(room, step);
    }
    return room;
  }

  /** Replaces random gates by detours through two solid rooms, until `rooms` have been added. */
  wind(rooms: number, random: Random): void {
    const { lattice, gates } = this;
    const { east, south } = lattice;
    for (let added = 0; added < rooms && gates.size > 0; ) {
      const gate = gates.takeRandom(random);
      const along = lattice.isDug(gate + east) ? east : south;
      const isFree = (side: Step): boolean =>
        lattice.leadsToSolid(gate - along, side) && lattice.leadsToSolid(gate + along, side);
      let side = (along === east ? south : east) * (random.chance(1, 2) ? 1 : -1);
      if (!isFree(side)) side = -side;
      if (!isFree(side)) continue;
      lattice.fill(gate);
      this.extend(this.extend(this.extend(gate - along, side, 1), along, 1), -side, 1);
      added += 2;
    }
  }
}

/** Opens a few hairpin bends. The loops save little, but rule out solvers that need a tree. */
function cutHairpins(lattice: Lattice, random: Random): void {
  const { across, down, east, south, steps } = lattice;
  for (let y = 1; y < down; y++) {
    for (let x = 1; x < across; x++) {
      if (!random.chance(1, 10)) continue;
      const post = lattice.roomAt(x, y) - east - south;
      const shut = steps.filter((step) => !lattice.isDug(post + step));
      if (shut.length === 1) lattice.dig(post + shut[0]);
    }
  }
}
