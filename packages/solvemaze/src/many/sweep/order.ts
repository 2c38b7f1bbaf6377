import alea from "seedrandom/lib/alea.js";
import { type Network, otherEnd } from "./passages.js";

const TRIES = 60;
/** Roughly how the number of states grows with each crossing on the frontier. */
const GROWTH = 4;

export interface SweepOrder {
  /** Every crossing, the start last. */
  crossings: number[];
  /** An estimate of the states that a sweep in this order meets. */
  states: number;
}

/** An order that keeps the frontier narrow: the best of some greedy tries, each leaning its own way. */
export function sweepOrder(
  network: Network,
  stride: number,
  mostStates: number,
): SweepOrder | undefined {
  const random = alea("sweep");
  const rows = network.crossings.map(({ cell }) => Math.floor(cell / stride));
  const columns = network.crossings.map(({ cell }) => cell % stride);
  const span = Math.max(...rows, ...columns);
  let best: SweepOrder | undefined;
  for (let tried = 0; tried < TRIES; tried++) {
    const [down, across, noise] = [3 * random(), 3 * random(), random()];
    const leaning = rows.map(
      (row, at) => (down * row + across * columns[at]) / span + noise * random(),
    );
    best = growFromStart(network, leaning, best?.states ?? mostStates) ?? best;
  }
  return best;
}

/** Works backwards from the start, always taking the crossing that adds least to the frontier. */
function growFromStart(
  { crossings }: Network,
  leaning: number[],
  mostStates: number,
): SweepOrder | undefined {
  const order: number[] = [];
  const frontier = new Set([0]);
  const seen = new Set([0]);
  const unseenBeyond = (at: number): number[] =>
    crossings[at].passages
      .map((passage) => otherEnd(passage, at))
      .filter((next) => !seen.has(next));
  const costOf = (at: number): number => unseenBeyond(at).length + leaning[at];
  let states = 0;
  while (frontier.size > 0 && states < mostStates) {
    const costs = [...frontier].map(costOf);
    const taken = [...frontier][costs.indexOf(Math.min(...costs))];
    for (const next of unseenBeyond(taken)) {
      seen.add(next);
      frontier.add(next);
    }
    states += GROWTH ** frontier.size;
    frontier.delete(taken);
    order.push(taken);
  }
  return states < mostStates ? { crossings: order.reverse(), states } : undefined;
}
