import { FAR } from "./codes.js";

/** Held-Karp's table doubles with each stop; up to here it takes a few hundredths of a second. */
export const MAX_EXACT_STOPS = 16;

/** Stop 0 is the start. */
export interface SmallProblem {
  prizes: number[];
  /** `lengths[from][to]`, the same both ways, and `FAR` where there is no route. */
  lengths: Int32Array[];
  /** What is still to be earned by ending the route from each stop. */
  exits: number[];
}

export interface Itinerary {
  /** The stops to visit, beginning with the start. */
  order: number[];
  /** Prizes plus exit, minus length. */
  profit: number;
}

/**
 * The most profitable order of the most profitable stops. A set of stops is a bit mask in which
 * bit `i` stands for stop `i + 1`, and the table holds, for each set and each stop in it, the
 * shortest walk that visits the set and ends on that stop.
 */
export function heldKarp({ prizes, lengths, exits }: SmallProblem): Itinerary {
  const count = prizes.length - 1;
  const legs = new Int32Array(count * count);
  for (let stop = 0; stop < count; stop++)
    legs.set(lengths[stop + 1].subarray(1, count + 1), stop * count);
  const table: Table = {
    count,
    legs,
    firstLegs: lengths[0].subarray(1),
    prizes: Float64Array.from(prizes.slice(1)),
    exits: Float64Array.from(exits.slice(1)),
    shortest: new Int32Array(count << count),
    bestProfit: Float64Array.of(exits[0]),
    bestSet: 0,
    bestLast: 0,
  };
  for (let set = 1; set < 1 << count; set++) fillSet(table, set);
  return { order: retrace(table), profit: table.bestProfit[0] + prizes[0] };
}

interface Table {
  count: number;
  legs: Int32Array;
  firstLegs: Int32Array;
  prizes: Float64Array;
  exits: Float64Array;
  shortest: Int32Array;
  bestProfit: Float64Array;
  bestSet: number;
  bestLast: number;
}

function fillSet(table: Table, set: number): void {
  const { count, legs, shortest, bestProfit } = table;
  let prize = 0;
  for (let bits = set; bits; bits &= bits - 1) prize += table.prizes[lowestBit(bits)];
  for (let lasts = set; lasts; lasts &= lasts - 1) {
    const last = lowestBit(lasts);
    const rest = set ^ (1 << last);
    let length = rest ? FAR : table.firstLegs[last];
    for (let befores = rest; befores; befores &= befores - 1) {
      const before = 31 - Math.clz32(befores & -befores);
      const through = shortest[rest * count + before] + legs[last * count + before];
      if (through < length) length = through;
    }
    shortest[set * count + last] = length;
    // Ties go to the later, larger set, so a stop that the walk passes anyway is always listed.
    const profit = prize + table.exits[last] - length;
    if (length < FAR && profit >= bestProfit[0]) {
      bestProfit[0] = profit;
      table.bestSet = set;
      table.bestLast = last;
    }
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function retrace({ count, legs, shortest, bestSet, bestLast }: Table): number[] {
  const order: number[] = [];
  for (let set = bestSet, last = bestLast; set; ) {
    order.push(last + 1);
    const length = shortest[set * count + last];
    set ^= 1 << last;
    for (let befores = set; befores; befores &= befores - 1) {
      const before = lowestBit(befores);
      if (shortest[set * count + before] + legs[last * count + before] !== length) continue;
      last = before;
      break;
    }
  }
  return [0, ...order.reverse()];
}
