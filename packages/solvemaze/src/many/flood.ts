import type { Cell } from "@mazekit/types";
import { type Field, WALKABLE } from "../field.js";

export const UNCLAIMED = -1;

/** Shares the maze out among sources: a cell goes to the one with the least handicap plus distance. */
export class Flood {
  /** For each cell, the index of its source, or `UNCLAIMED`. */
  readonly owner: Int32Array;
  /** For each claimed cell, the distance from its source. */
  readonly distance: Int32Array;
  private readonly field: Field;
  private readonly queue: Int32Array;

  constructor(field: Field) {
    this.field = field;
    this.owner = new Int32Array(field.tiles.length);
    this.distance = new Int32Array(field.tiles.length);
    this.queue = new Int32Array(field.tiles.length);
  }

  /** A breadth-first search in which each source joins in when the wave has run its handicap. */
  run(sources: Int32Array, handicaps: Float64Array): void {
    const { owner, distance, queue } = this;
    const byHandicap = Array.from(sources.keys()).sort((a, b) => handicaps[a] - handicaps[b]);
    const arrival = (cell: Cell): number => handicaps[owner[cell]] + distance[cell];
    owner.fill(UNCLAIMED);
    let head = 0;
    let tail = 0;
    for (const source of byHandicap) {
      const handicap = handicaps[source];
      while (head < tail && arrival(queue[head]) < handicap)
        tail = this.spread(queue[head++], tail);
      const cell = sources[source];
      if (owner[cell] !== UNCLAIMED && arrival(cell) < handicap) continue;
      owner[cell] = source;
      distance[cell] = 0;
      tail = this.spread(cell, tail);
    }
    while (head < tail) tail = this.spread(queue[head++], tail);
  }

  private spread(cell: Cell, oldTail: number): number {
    const { owner, distance, queue } = this;
    const { tiles, steps } = this.field;
    let tail = oldTail;
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + steps[direction];
      if (!(tiles[next] & WALKABLE) || owner[next] !== UNCLAIMED) continue;
      owner[next] = owner[cell];
      distance[next] = distance[cell] + 1;
      queue[tail++] = next;
    }
    return tail;
  }
}
