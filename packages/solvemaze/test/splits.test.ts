import fc from "fast-check";
import { expect, test } from "vitest";
import { doubtfulClusters } from "../src/many/exact/clusters.js";
import { CutMaker } from "../src/many/exact/cuts.js";
import { Prices } from "../src/many/exact/prices.js";
import { Programme } from "../src/many/exact/programme.js";
import { highs } from "./support.js";

// Nine stops, so that a set of seven is large enough to be written in its sparse form.
const SIZE = 9;
const STOPS = [...Array(SIZE).keys()];
const PAIRS = STOPS.flatMap((b) => STOPS.slice(0, b).map((a) => [a, b]));

function* orders(stops: number[]): Generator<number[]> {
  if (stops.length === 0) yield [];
  for (const first of stops) {
    for (const rest of orders(stops.filter((stop) => stop !== first))) yield [first, ...rest];
  }
}

const RINGS = [...orders(STOPS.slice(1))]
  .filter((order) => order[0] < order[SIZE - 2])
  .map((order) => [0, ...order, 0]);

function isEnteredOnce(ring: number[], set: number[]) {
  const entries = STOPS.filter((at) => !set.includes(ring[at]) && set.includes(ring[at + 1]));
  return entries.length === 1;
}

function lengthOf(ring: number[], costs: number[]) {
  return STOPS.reduce((sum, at) => {
    const [a, b] = [Math.min(ring[at], ring[at + 1]), Math.max(ring[at], ring[at + 1])];
    return sum + costs[(b * (b - 1)) / 2 + a];
  }, 0);
}

const exactly = (count: number) => ({ minLength: count, maxLength: count });
const costLists = fc.array(fc.noBias(fc.integer({ min: 1, max: 40 })), exactly(PAIRS.length));
const decisionLists = fc.array(
  fc.record({
    split: fc
      .subarray(STOPS, { minLength: 3, maxLength: 7 })
      .map((set) => ({ sets: [set], skips: [], limit: set.length - 1 })),
    isFull: fc.boolean(),
  }),
  { minLength: 1, maxLength: 3 },
);

function programmeOf(costs: number[]) {
  const programme = new Programme(highs, SIZE);
  programme.addColumns(PAIRS.map(([a, b], at) => ({ a, b, cost: costs[at], lower: 0, upper: 1 })));
  return programme;
}

test("on either side of a set's split, no duals bound above the best ring on that side", () => {
  const noise = fc.array(fc.integer({ min: -9, max: 9 }), exactly(SIZE + 3));
  const property = fc.property(costLists, decisionLists, noise, (costs, decisions, errors) => {
    const best = RINGS.filter((ring) =>
      decisions.every(({ split, isFull }) => isEnteredOnce(ring, split.sets[0]) === isFull),
    ).reduce((least, ring) => Math.min(least, lengthOf(ring, costs)), Infinity);
    const programme = programmeOf(costs);
    programme.decide(decisions);
    const { objective, duals } = programme.solve(1000) ?? expect.unreachable();
    const right = new Prices(programme, duals);
    const wrong = new Prices(
      programme,
      duals.map((dual, row) => dual + errors[row]),
    );
    for (const prices of [right, wrong]) {
      expect(prices.boundOver(programme.columns)).toBeLessThanOrEqual(best);
      expect(PAIRS.filter(([a, b]) => prices.worth(a, b) > prices.worthAtMost(a, b))).toEqual([]);
    }
    if (objective < Infinity) expect(right.boundOver(programme.columns)).toBeCloseTo(objective);
    else expect(right.boundOver(programme.columns)).toBeGreaterThan(1e6);
    programme.dispose();
  });
  fc.assert(property, { numRuns: 60 });
});

test("a decision holds while idle cuts are dropped, and ends when it is taken back", () => {
  // Neighbours in the ring 0, 1, ... 8 are 1 apart, and all others 10.
  const programme = programmeOf(PAIRS.map(([a, b]) => ([1, SIZE - 1].includes(b - a) ? 1 : 10)));
  programme.decide([{ split: { sets: [[1, 2, 3]], skips: [], limit: 2 }, isFull: false }]);
  for (let round = 0; round < 20; round++) {
    programme.dropIdleCuts();
    expect(programme.solve(1000)?.objective).toBeGreaterThan(SIZE);
  }
  programme.decide([]);
  expect(programme.solve(1000)?.objective).toBe(SIZE);
  programme.dispose();
});

test("a cluster that is entered one and a half times is doubtful, and none of a route's is", () => {
  const rings = [
    [0, 1, 2, 3, 4, 5, 6, 7, 0],
    [0, 1, 3, 4, 2, 5, 6, 7, 0],
  ];
  const pointOf = (mixed: number[][]) => ({
    edges: mixed.flatMap((ring) =>
      ring.slice(1).map((b, at) => {
        const a = ring[at];
        return { a, b, cost: a < 3 && b < 3 ? 1 : 10, value: 1 / mixed.length };
      }),
    ),
    skipped: new Float64Array(8),
  });
  const maker = new CutMaker(new Uint8Array(7).fill(1));
  expect(doubtfulClusters(pointOf(rings), maker)[0]).toEqual({
    sets: [[0, 1, 2]],
    skips: [],
    limit: 2,
  });
  for (const ring of rings) expect(doubtfulClusters(pointOf([ring]), maker)).toEqual([]);
});
