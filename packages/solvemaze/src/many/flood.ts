import type { Cell } from "@mazekit/types";
import { WALKABLE } from "../codes.js";
import type { Field } from "../field.js";

// Owners below zero are no source.
const UNCLAIMED = -1;
const WALLED = -2;

/** Shares the maze out among sources: a cell goes to the one with the least handicap plus distance. */
export class Flood {
  /** For each cell, the index of its source, or less than zero if none reaches it. */
  readonly owner: Int32Array;
  /** For each claimed cell, the distance from its source. */
  readonly distance: Int32Array;
  private readonly blank: Int8Array;
  private readonly stride: number;
  private readonly queue: Int32Array;
  private head = 0;
  private tail = 0;

  constructor({ tiles, stride }: Field) {
    this.stride = stride;
    this.owner = new Int32Array(tiles.length);
    this.distance = new Int32Array(tiles.length);
    this.queue = new Int32Array(tiles.length);
    this.blank = blankOwners(tiles);
  }

  /** A breadth-first search in which each source joins in when the wave has run its handicap. */
  run(sources: Int32Array, handicaps: Float64Array): void {
    const { owner, distance } = this;
    owner.set(this.blank);
    this.head = this.tail = 0;
    const byHandicap = Array.from(sources, (_, source) => source);
    for (const source of byHandicap.sort((a, b) => handicaps[a] - handicaps[b])) {
      this.spreadUntil(handicaps[source], handicaps);
      const cell = sources[source];
      if (owner[cell] >= 0 && handicaps[owner[cell]] + distance[cell] < handicaps[source]) continue;
      owner[cell] = source;
      distance[cell] = 0;
      this.spread(cell);
    }
    this.spreadUntil(Infinity, handicaps);
  }

  private spreadUntil(time: number, handicaps: Float64Array): void {
    const { owner, distance, queue } = this;
    for (; this.head < this.tail; this.head++) {
      const cell = queue[this.head];
      if (time < Infinity && handicaps[owner[cell]] + distance[cell] >= time) return;
      this.spread(cell);
    }
  }

  private spread(cell: Cell): void {
    const source = this.owner[cell];
    const distance = this.distance[cell] + 1;
    this.claim(cell - this.stride, source, distance);
    this.claim(cell + this.stride, source, distance);
    this.claim(cell - 1, source, distance);
    this.claim(cell + 1, source, distance);
  }

  private claim(cell: Cell, source: number, distance: number): void {
    if (this.owner[cell] !== UNCLAIMED) return;
    this.owner[cell] = source;
    this.distance[cell] = distance;
    this.queue[this.tail++] = cell;
  }
}

function blankOwners(tiles: Uint8Array): Int8Array {
  const owners = new Int8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++)
    owners[cell] = tiles[cell] & WALKABLE ? UNCLAIMED : WALLED;
  return owners;
}
