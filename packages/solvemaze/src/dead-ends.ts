import { FLOOR, WALL } from "@mazekit/core";
import { WALKABLE_BIT } from "./codes.js";
import type { Field } from "./field.js";

/** Every so many rows are filled first, as a sample. It is odd, so as to meet rows of both parities. */
const SAMPLE_STEP = 33;
/** If the sample fills less than this share of its cells, the rest would cost more than it saves. */
const WORTHWHILE_SHARE = 0.03;

/** Walls up dead ends that hold no stop, since no shortest route enters one. It may leave some. */
export function fillDeadEnds({ tiles, stride }: Field): void {
  const fillEvery = (step: number): number => {
    let filled = 0;
    // One call a row: V8 optimises a small function that is called often sooner than one long loop.
    for (let row = 2 * stride; row < tiles.length - stride; row += step * stride) {
      filled += fillRow(tiles, stride, row);
    }
    return filled;
  };
  if (fillEvery(SAMPLE_STEP) >= (WORTHWHILE_SHARE * tiles.length) / SAMPLE_STEP) fillEvery(1);
}

function fillRow(tiles: Uint8Array, stride: number, row: number): number {
  let filled = 0;
  for (let first = row; first < row + stride; first++) {
    // Filling a cell can only make a dead end of its one neighbour, so follow it at once.
    for (let cell = first; tiles[cell] === FLOOR; ) {
      const up = (tiles[cell - stride] >> WALKABLE_BIT) & 1;
      const down = (tiles[cell + stride] >> WALKABLE_BIT) & 1;
      const left = (tiles[cell - 1] >> WALKABLE_BIT) & 1;
      const right = (tiles[cell + 1] >> WALKABLE_BIT) & 1;
      if (up + down + left + right !== 1) break;
      tiles[cell] = WALL;
      filled++;
      cell += (down - up) * stride + right - left;
    }
  }
  return filled;
}
