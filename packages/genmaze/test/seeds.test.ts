import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { METHODS } from "../src/index.js";
import pinned from "./pinned-mazes.json" with { type: "json" };
import { textOf } from "./survey.js";

// Between them these reach every stage: odd, even and thin sizes, erosion, and few or many coins.
const VARIETY = [
  { width: 15, height: 9, seed: "week 3" },
  { width: 300, height: 201, density: 10, seed: 335 },
  { width: 41, height: 60, density: 2.5, coins: 500, seed: "ü" },
  { width: 200, height: 4, density: 10, coins: 700, seed: 0 },
  { width: 2, height: 5, density: 10, coins: 1, seed: -1.5 },
];

// Teachers publish seeds instead of files. If this fails, mend the code: a pin never changes.
test.each(METHODS.map(({ name }) => name))("%s makes the mazes that it always has", (method) => {
  const variety = VARIETY.map((options) => textOf({ method, ...options })).join("");
  expect({
    rows: textOf({ method, width: 24, height: 9, density: 10, seed: 1 }).split("\n").slice(0, -1),
    variety: createHash("sha256").update(variety).digest("hex"),
  }).toEqual(pinned[method]);
});

test("a number and its text are the same seed, and 0 is a seed", () => {
  for (const seed of [0, 1, 2.5]) {
    expect(textOf({ width: 15, height: 9, seed })).toBe(
      textOf({ width: 15, height: 9, seed: String(seed) }),
    );
  }
});

test("without a seed, each maze is new", () => {
  expect(textOf({ width: 30, height: 30 })).not.toBe(textOf({ width: 30, height: 30 }));
});
