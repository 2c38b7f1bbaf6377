import type { Board } from "./board.js";

const RED = "r".charCodeAt(0);
const SPACE = "s".charCodeAt(0);

/**
 * The number of pairs of cells that are out of goal order: r before s, s before b, r before b.
 * Every move lowers it by exactly 1 and only the goal has none, so it is the length of every play
 * that reaches the goal, and no play is longer. What a play leaves of it is that play's *loss*.
 */
export function potential(board: Board): number {
  let reds = 0;
  let spaces = 0;
  let pairs = 0;
  for (let at = 0; at < board.length; at++) {
    const cell = board.charCodeAt(at);
    if (cell === RED) {
      reds++;
    } else if (cell === SPACE) {
      spaces++;
      pairs += reds;
    } else {
      pairs += reds + spaces;
    }
  }
  return pairs;
}
