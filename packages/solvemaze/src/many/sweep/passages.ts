import { FLOOR } from "@mazekit/core";
import type { Cell } from "@mazekit/types";
import { STOP } from "../../codes.js";
import { type Corridor, mapCorridors } from "../../corridors.js";
import type { Search } from "../search.js";
import { START } from "../stops.js";

/** A corridor of the folded maze, between the crossings `a` and `b`, with the stops along it. */
export interface Passage {
  a: number;
  b: number;
  length: number;
  stops: { stop: number; prize: number; distanceFromA: number }[];
}

export interface Crossing {
  cell: Cell;
  /** The stop that lies on it, if any. */
  stop: number | undefined;
  prize: number;
  passages: Passage[];
}

/** Crossing 0 is the start. */
export interface Network {
  crossings: Crossing[];
  /** The crossing where every route leaves the loops for its ending. */
  exit: number;
}

/** Gives nothing if there are more than `limit` crossings, or if routes differ in where they end. */
export function mapNetwork({ field, stops }: Search, limit: number): Network | undefined {
  const exitCell = stops.exitCells[START];
  if (stops.exitCells.some((cell) => cell !== exitCell)) return undefined;
  const tiles = field.tiles.slice();
  for (const cell of stops.cells) tiles[cell] = FLOOR;
  tiles[field.start] = tiles[exitCell] = STOP;
  const junctions = mapCorridors({ ...field, tiles }, limit);
  if (!junctions) return undefined;

  const stopAt = new Map(Array.from(stops.cells, (cell, stop) => [cell, stop]));
  const cells = [...junctions.keys()];
  const crossings = cells.map((cell): Crossing => {
    const stop = stopAt.get(cell);
    return { cell, stop, prize: stop === undefined ? 0 : stops.prizes[stop], passages: [] };
  });
  const addPassage = ({ from, to, directions }: Corridor): void => {
    const [a, b] = [cells.indexOf(from.cell), cells.indexOf(to.cell)];
    const passage: Passage = { a, b, length: directions.length, stops: [] };
    for (let distanceFromA = 1, cell = from.cell; distanceFromA < passage.length; distanceFromA++) {
      cell += field.steps[directions[distanceFromA - 1]];
      const stop = stopAt.get(cell);
      if (stop !== undefined)
        passage.stops.push({ stop, prize: stops.prizes[stop], distanceFromA });
    }
    for (const end of new Set([a, b])) crossings[end].passages.push(passage);
  };
  for (const corridor of new Set([...junctions.values()].flatMap(({ corridors }) => corridors))) {
    addPassage(corridor);
  }
  return { crossings, exit: cells.indexOf(exitCell) };
}

export function otherEnd({ a, b }: Passage, crossing: number): number {
  return a + b - crossing;
}

/** Round trips into a passage that is not walked through: so many stops from each end. */
export interface Dips {
  fromA: number;
  fromB: number;
  profit: number;
}

/** The best dips, given which ends of the passage the route visits. */
export function bestDips({ length, stops }: Passage, visitsA: boolean, visitsB: boolean): Dips {
  const total = stops.reduce((sum, { prize }) => sum + prize, 0);
  let bestFromA: Dips = { fromA: 0, fromB: 0, profit: 0 };
  let best = bestFromA;
  let passed = 0;
  stops.forEach(({ prize, distanceFromA }, index) => {
    const withRest = bestFromA.profit + total - passed - 2 * (length - distanceFromA);
    if (visitsB && withRest > best.profit)
      best = { ...bestFromA, fromB: stops.length - index, profit: withRest };
    passed += prize;
    const profit = passed - 2 * distanceFromA;
    if (visitsA && profit > bestFromA.profit) bestFromA = { fromA: index + 1, fromB: 0, profit };
  });
  return bestFromA.profit > best.profit ? bestFromA : best;
}
