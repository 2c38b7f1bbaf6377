// A plain reading of a maze's text, which shares no code with the generator.
import { formatMaze } from "@mazekit/core";
import { generateMaze } from "../src/index.js";

export const TREE_METHODS = [
  "rPrims",
  "kruskal",
  "backtracker",
  "wilson",
  "aldousBroder",
  "eller",
  "huntAndKill",
  "sidewinder",
  "binaryTree",
  "division",
  "growingTree",
];

export const textOf = (options) => formatMaze(generateMaze(options));

export const range = (count: number, from = 0) => Array.from({ length: count }, (_, i) => from + i);

/** A maze at full density with no coins, unless `more` says otherwise. */
export const bare = (method: string, width: number, height: number, seed = 1, more = {}) =>
  survey(textOf({ method, width, height, density: 10, coins: 0, seed, ...more }));

/** Cells are indexes into the text, where a newline stops a walk as a wall does. */
export function survey(text: string) {
  const rows = text.split("\n").slice(0, -1);
  const line = rows[0].length + 1;
  const start = line;
  const finish = text.length - line - 2;
  const isOpen = (cell) => text[cell] === " " || text[cell] === "O";
  const exits = (cell) => [cell - line, cell + line, cell - 1, cell + 1].filter(isOpen);
  const open = range(text.length).filter(isOpen);
  const floor = open.filter((cell) => cell !== start && cell !== finish);

  /** The fewest moves to each cell that can be reached without crossing the finish. */
  function distancesFrom(source) {
    const distances = new Map([[source, 0]]);
    for (const [cell, distance] of distances) {
      if (cell === finish) continue;
      for (const next of exits(cell)) if (!distances.has(next)) distances.set(next, distance + 1);
    }
    return distances;
  }

  const fromStart = distancesFrom(start);
  const links = open.reduce((sum, cell) => sum + exits(cell).length, 0) / 2;
  const squaresOf = (tile) =>
    range(text.length).filter((cell) =>
      [0, 1, line, line + 1].every((by) => text[cell + by] === tile),
    );
  return {
    rows,
    start,
    finish,
    distancesFrom,
    squaresOf,
    inside: rows.slice(1, -1).map((row) => row.slice(1, -1)),
    coins: open.filter((cell) => text[cell] === "O"),
    floor: floor.length,
    walls: (rows.length - 2) * (line - 3) - floor.length,
    unreached: open.length - fromStart.size,
    deadEnds: floor.filter((cell) => exits(cell).length === 1).length,
    junctions: floor.filter((cell) => exits(cell).length > 2).length,
    loops: links - (open.length - 1),
    shortestRoute: fromStart.get(finish),
  };
}

/** Rows turned into columns. */
export const transpose = (rows: string[]) =>
  [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(""));
