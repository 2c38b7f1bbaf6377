import { parseMaze } from "@mazekit/core";
import type { Move } from "@mazekit/types";
import { gameErrand } from "./errand.js";
import { solveFew } from "./few/solve-few.js";
import { MAX_EXACT_STOPS } from "./held-karp.js";
import { solveManySync } from "./many/solve-many.js";
import { searchBudget } from "./options.js";

/** The course's function: the maze as rows of characters in, its best known moves out. */
export function calcMoves(rows: readonly (readonly string[])[]): Move[] {
  const budget = searchBudget({});
  const errand = gameErrand(parseMaze(rows.map((row) => [...row].join("")).join("\n")));
  const few = errand.coins.length <= MAX_EXACT_STOPS;
  const { moves } = few ? solveFew(errand) : solveManySync(errand, { budget });
  return moves.split("") as Move[];
}
