import { FLOOR } from "@mazekit/core";
import type { Cell } from "@mazekit/types";
import { type Field, onlyWay, waysOut } from "./field.js";

/** A stretch of maze with no choice and no stop in it, between two junctions. */
export interface Corridor {
  from: Junction;
  to: Junction;
  directions: Uint8Array;
}

/** A stop, or a cell where ways meet. */
export interface Junction {
  cell: Cell;
  corridors: Corridor[];
  /** The ways out whose corridors are not yet known. */
  unwalked: number;
}

/** The junctions that the start can reach, or nothing once there prove to be more than `limit`. */
export function mapCorridors(field: Field, limit: number): Map<Cell, Junction> | undefined {
  const { tiles, stride } = field;
  const junctions = new Map<Cell, Junction>();
  const junctionAt = (cell: Cell): Junction => {
    const unwalked = field.goalIsFinal && cell === field.goal ? 0 : waysOut(tiles, stride, cell);
    const junction = junctions.get(cell) ?? { cell, corridors: [], unwalked };
    junctions.set(cell, junction);
    return junction;
  };
  // No cell has more than two moves of its own, to the right and down.
  const walker: Walker = { cell: 0, directions: new Uint8Array(2 * tiles.length), length: 0 };
  junctionAt(field.start);
  // A Map's iterator also visits the entries that are added on the way.
  for (const from of junctions.values()) {
    if (junctions.size > limit) return undefined;
    for (let direction = 0; direction < 4; direction++) {
      if (!(from.unwalked & (1 << direction))) continue;
      const first = walker.length;
      walkCorridor(field, walker, from.cell, direction);
      const to = junctionAt(walker.cell);
      const corridor = { from, to, directions: walker.directions.subarray(first, walker.length) };
      to.unwalked &= ~(1 << (walker.directions[walker.length - 1] ^ 1));
      from.corridors.push(corridor);
      to.corridors.push(corridor);
    }
  }
  return junctions;
}

interface Walker {
  cell: Cell;
  /** Every corridor's directions, one after another. */
  directions: Uint8Array;
  length: number;
}

function walkCorridor(field: Field, walker: Walker, from: Cell, firstDirection: number): void {
  const { tiles, stride, steps } = field;
  const { directions } = walker;
  let { length } = walker;
  let cell = from;
  for (let direction = firstDirection; direction >= 0; ) {
    directions[length++] = direction;
    cell += steps[direction];
    const ways = waysOut(tiles, stride, cell) & ~(1 << (direction ^ 1));
    direction = tiles[cell] === FLOOR ? onlyWay(ways) : -1;
  }
  walker.cell = cell;
  walker.length = length;
}
