import type { Budget } from "../../budget.js";
import { TOLERANCE } from "./cuts.js";
import type { Answer, Programme } from "./programme.js";

const COLUMNS_PROBED = 5;

export function fractionalColumns(values: Float64Array): number[] {
  return [...values.keys()].filter(
    (index) => Math.min(values[index], 1 - values[index]) > TOLERANCE,
  );
}

/** Strong branching: of a few long, half-used edges, the one whose two branches both cost most. */
export function chooseColumn(
  programme: Programme,
  { values, objective }: Answer,
  bestCost: number,
  budget: Budget,
): number | undefined {
  const promise = (index: number): number =>
    Math.min(values[index], 1 - values[index]) * (programme.columns[index].cost + 1);
  const rise = (probed: number): number => Math.max(0.01, Math.min(probed, bestCost) - objective);
  const probed = fractionalColumns(values)
    .sort((a, b) => promise(b) - promise(a))
    .slice(0, COLUMNS_PROBED);
  if (probed.length <= 1) return probed[0];
  const merits = programme
    .probe(probed, budget.secondsLeft())
    .map(([down, up]) => rise(down) * rise(up));
  return probed[merits.indexOf(Math.max(...merits))];
}
