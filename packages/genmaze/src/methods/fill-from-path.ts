import { digWanderingPath, scatterFloor } from "../freehand.js";
import type { Method } from "../method.js";

/** A little above 59%, the point at which scattered floor falls apart into islands. */
const FLOOR_PERCENT = 64;

export const fillFromPath: Method = {
  name: "fillFromPath",
  summary: "a wandering path, with walls scattered around it",
  challenge: "Speed with loops everywhere, where filling dead ends gains little.",
  draw(maze, random) {
    digWanderingPath(maze, random);
    scatterFloor(maze, FLOOR_PERCENT, random);
  },
};
