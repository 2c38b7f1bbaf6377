import { FLOOR, WALL } from "@mazekit/core";
import { WALKABLE_BIT } from "./codes.js";
import type { Field } from "./field.js";

/** Walls up every dead end that holds no stop. No shortest route enters one. */
export function fillDeadEnds({ tiles, stride }: Field): void {
  // One call a row: V8 optimises a small function that is called often sooner than one long loop.
  for (let row = stride; row < tiles.length - stride; row += stride) fillRow(tiles, stride, row);
}

function fillRow(tiles: Uint8Array, stride: number, row: number): void {
  for (let first = row; first < row + stride; first++) {
    // Filling a cell can only make a dead end of its one neighbour, so follow it at once.
    for (let cell = first; tiles[cell] === FLOOR; ) {
      const up = (tiles[cell - stride] >> WALKABLE_BIT) & 1;
      const down = (tiles[cell + stride] >> WALKABLE_BIT) & 1;
      const left = (tiles[cell - 1] >> WALKABLE_BIT) & 1;
      const right = (tiles[cell + 1] >> WALKABLE_BIT) & 1;
      if (up + down + left + right !== 1) break;
      tiles[cell] = WALL;
      cell += (down - up) * stride + right - left;
    }
  }
}
