import { parseMaze } from "@mazekit/core";
import { solveMaze } from "@mazekit/solvemaze/node";
import { expect, test } from "vitest";
import { readCase } from "../../../tests/support/commands.js";
import { compareRun } from "../src/compare.js";
import { describeEnding, describeIgnored, playMoves, scoreMoves } from "../src/index.js";

const maze = parseMaze(readCase("sample-maze.txt"));
const sampleMoves = readCase("sample-moves.txt");

test.each([
  [sampleMoves, { score: 475, moves: 38, coins: 4, outcome: "finished" }],
  [`${sampleMoves}LL done`, { score: 475, moves: 38, coins: 4, outcome: "finished" }],
  ["", { score: 135, moves: 0, coins: 0, outcome: "out-of-moves" }],
  ["RRU", { score: 133, moves: 2, coins: 0, outcome: "wall" }],
  ["RLL", { score: 133, moves: 2, coins: 0, outcome: "out-of-bounds" }],
  ["RR?R", { score: 133, moves: 2, coins: 0, outcome: "bad-character" }],
  ["RL".repeat(100), { score: -65, moves: 200, coins: 0, outcome: "out-of-moves" }],
])("score %#", (moves, expected) => {
  expect(scoreMoves(maze, moves)).toEqual(expected);
});

test.each([
  ["RRU", "Move 3 (U) from row 2, column 3 hits the wall at row 1, column 3"],
  ["L", "Move 1 (L) from row 2, column 1 leaves the grid"],
  ["R", "ran out after 1 move, at row 2, column 2"],
  ["R\nR?", 'line 2, column 2 of the moves, "?" is not U, D, L or R'],
])("the ending of %j is explained", (moves, words) => {
  expect(describeEnding(maze, playMoves(maze, moves))).toContain(words);
});

test("what follows the end is noted", () => {
  expect(describeIgnored(playMoves(maze, "U RR\nok"))).toContain(
    "2 more moves and the text from line 2, column 1",
  );
  expect(describeIgnored(playMoves(maze, sampleMoves))).toBeUndefined();
});

test.each([
  [sampleMoves, { pointsLost: 124, movesWasted: 0 }, 6],
  [`RL${sampleMoves}`, { pointsLost: 126, movesWasted: 2 }, 6],
  ["RRRRRLL", { pointsLost: 471, movesWasted: 4 }, 10],
])("comparison %#", async (moves, expected, missed) => {
  const comparison = await compareRun(maze, playMoves(maze, moves), await solveMaze(maze));
  expect(comparison).toMatchObject({
    best: 599,
    optimal: true,
    movesWastedExact: true,
    ...expected,
  });
  expect(comparison.coinsMissed).toHaveLength(missed);
});
