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

/** Here the stops leave out the start, and a set of them is a bit mask: bit `i` is stop `i + 1`. */
interface Table {
  count: number;
  legs: Int32Array;
  /** At `set * count + last`: the shortest walk that visits the set and ends on `last`. */
  shortest: Int32Array;
  /** Scratch space for the stops of one set. */
  members: Int32Array;
}

/** The most profitable order of the most profitable stops, by dynamic programming over sets. */
export function heldKarp({ prizes, lengths, exits }: SmallProblem): Itinerary {
  const count = prizes.length - 1;
  const legs = new Int32Array(count * count);
  const shortest = new Int32Array(count << count).fill(FAR);
  const table: Table = { count, legs, shortest, members: new Int32Array(count) };
  for (let stop = 0; stop < count; stop++) {
    legs.set(lengths[stop + 1].subarray(1, count + 1), stop * count);
    shortest[(count << stop) + stop] = lengths[0][stop + 1];
  }
  for (let set = 1; set < 1 << count; set++) fillSet(table, set);
  const best = bestEnding(table, prizes, exits);
  return { order: retrace(table, best), profit: prizes[0] + best.profit };
}

interface Ending {
  set: number;
  last: number;
  profit: number;
}

/** The largest sets come first and win ties, so a stop that the walk passes anyway is always listed. */
function bestEnding({ count, shortest }: Table, prizes: number[], exits: number[]): Ending {
  const setPrizes = [0];
  for (let stop = 0; stop < count; stop++) {
    for (let set = 0; set < 1 << stop; set++) setPrizes.push(setPrizes[set] + prizes[stop + 1]);
  }
  const bestExit = Math.max(...exits);
  let best: Ending = { set: 0, last: 0, profit: -Infinity };
  for (let set = (1 << count) - 1; set > 0; set--) {
    for (let last = 0; last < count && setPrizes[set] + bestExit > best.profit; last++) {
      const length = shortest[set * count + last];
      const profit = setPrizes[set] + exits[last + 1] - length;
      if (length < FAR && profit > best.profit) best = { set, last, profit };
    }
  }
  return best.profit >= exits[0] ? best : { set: 0, last: 0, profit: exits[0] };
}

function fillSet({ count, legs, shortest, members }: Table, set: number): void {
  let size = 0;
  for (let stop = 0; stop < count; stop++) if ((set >> stop) & 1) members[size++] = stop;
  for (let index = 0; index < size && size > 1; index++) {
    const last = members[index];
    const rest = (set ^ (1 << last)) * count;
    const legsToLast = last * count;
    let length = FAR;
    // `last` itself is among these, but its entry for the rest of the set is still FAR.
    for (let other = 0; other < size; other++) {
      const before = members[other];
      const through = shortest[rest + before] + legs[legsToLast + before];
      if (through < length) length = through;
    }
    shortest[set * count + last] = length;
  }
}

function retrace({ count, legs, shortest }: Table, ending: Ending): number[] {
  const order: number[] = [];
  for (let { set, last } = ending; set; ) {
    order.push(last + 1);
    const length = shortest[set * count + last];
    set ^= 1 << last;
    let before = 0;
    while (set && shortest[set * count + before] + legs[last * count + before] !== length) before++;
    last = before;
  }
  return [0, ...order.reverse()];
}
