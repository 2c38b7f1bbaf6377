import { NO_STEP } from "../lattice.js";
import type { Method } from "../method.js";

/** Walk through solid rooms until boxed in, then hunt for the first solid room beside the tree. */
export const huntAndKill: Method = {
  name: "huntAndKill",
  summary: "walks that restart from the top: winding, few dead ends",
  challenge: "Distance estimates: a wrong turn goes on for a long way.",
  carve(lattice, random) {
    // All rooms before the hunt's last find are dug, so one pass serves for every hunt.
    lattice.forEachRoom((found) => {
      if (lattice.isDug(found)) return;
      lattice.link(found, lattice.randomStep(found, "dug", random));
      let room = found;
      for (;;) {
        const step = lattice.randomStep(room, "solid", random);
        if (step === NO_STEP) return;
        room = lattice.link(room, step);
      }
    });
  },
};
