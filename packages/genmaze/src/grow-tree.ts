import { Bag } from "./bag.js";
import { type Lattice, NO_STEP, type Room } from "./lattice.js";
import type { Random } from "./random.js";

/** Grows a tree from a random room. `take` chooses which room extends next, and so the texture. */
export function growTree(lattice: Lattice, random: Random, take: (active: Bag) => Room): void {
  const active = new Bag(lattice.roomCount);
  const root = lattice.randomRoom(random);
  lattice.dig(root);
  active.add(root);
  while (active.size > 0) {
    const room = take(active);
    const step = lattice.randomStep(room, "solid", random);
    if (step === NO_STEP) continue;
    active.add(room);
    active.add(lattice.link(room, step));
  }
}
