import { parseMaze } from "@mazekit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCase } from "../../../tests/support/commands.js";
import { calcMoves, solveMaze } from "../src/public.js";
import { bestScore } from "./reference.js";
import { expectHonest, mazeOf, roughMazes } from "./support.js";

async function expectBest(rows: string[]) {
  const maze = mazeOf(rows);
  const solution = await solveMaze(maze);
  expectHonest(maze, solution);
  expect(solution).toMatchObject({ score: bestScore(rows), optimal: true });
  return solution;
}

test("the course's sample", async () => {
  const solution = await solveMaze(parseMaze(readCase("sample-maze.txt")));
  expect(solution).toMatchObject({
    score: 599,
    upperBound: 599,
    optimal: true,
    coins: 10,
    finished: true,
  });
  expect(solution.moves).toHaveLength(76);
});

test("calcMoves takes rows of characters and gives an array of moves", () => {
  const rows = ["XXXXX", "   OX", "X XXX", "X", "XXXXX"].map((row) => [...row]);
  expect(calcMoves(rows)).toEqual([..."RDDRRR"]);
});

test.each([
  ["no coins", ["XXXXX", "     ", "XXXXX"], { coins: 0, finished: true }],
  [
    "a sealed coin",
    ["XXXXXXX", "  XOX X", "X XXX X", "X      ", "XXXXXXX"],
    { coins: 0, finished: true },
  ],
  [
    "a sealed finish",
    ["XXXXXXX", "  O   X", "X XXXXX", "XO  OX ", "XXXXXXX"],
    { coins: 3, finished: false },
  ],
  [
    "a coin beyond the finish",
    ["XXXXXXX", "      X", "XXXXX X", "XXXXX  ", "XXXXXXO"],
    { coins: 0, finished: true },
  ],
  [
    "a coin that costs more than it pays",
    ["XXXXXXX", "     OX", "X XXXXX", "X      ", "XXXXXXX"],
    { coins: 0, finished: true },
  ],
  [
    "a way through holes",
    ["X   XXX", "  X O X", "XXXXX X", "XXXXX  ", "XXXXXXX"],
    { coins: 1, finished: true },
  ],
])("%s", async (_, rows, expected) => {
  expect(await expectBest(rows)).toMatchObject(expected);
});

test("agrees with a plain search on small mazes", async () => {
  await fc.assert(
    fc.asyncProperty(roughMazes(9, { max: 7 }), async (rows) => void (await expectBest(rows))),
    { numRuns: 600 },
  );
});

test("agrees with a plain search on mazes with too many junctions to contract", async () => {
  await fc.assert(
    fc.asyncProperty(roughMazes(34, { max: 5 }), async (rows) => void (await expectBest(rows))),
    { numRuns: 120 },
  );
});

test.each([0, -1, Number.NaN, Infinity])("refuses a time limit of %s", async (timeLimit) => {
  await expect(solveMaze(mazeOf(["XXX", "   ", "XXX"]), { timeLimit })).rejects.toThrow(
    /timeLimit must be/,
  );
});
