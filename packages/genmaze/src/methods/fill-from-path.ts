import { digWanderingPath, scatterFloor } from "../freehand.js";
import type { Method } from "../method.js";

/** Below about 59%, scattered floor falls apart into islands and little of it can be reached. */
const FLOOR_PERCENT = 66;

export const fillFromPath: Method = {
  name: "fillFromPath",
  summary: "a wandering path, with walls scattered around it",
  draw(maze, random) {
    digWanderingPath(maze, random);
    scatterFloor(maze, FLOOR_PERCENT, random);
  },
};
