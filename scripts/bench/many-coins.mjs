// Many coins: what the whole solvemaze process proves, or how near it comes, beside the first
// route that it finds, which always walks to the nearest coin.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseMaze } from "../../dist/lib/core.js";
import { scoreMoves } from "../../dist/lib/scoremaze.js";
import { familyMaze } from "./families.mjs";
import {
  command,
  measureProcess,
  median,
  printMachine,
  printRow,
  printTable,
  projectPath,
  scratch,
} from "./measure.mjs";

const input = join(scratch, "maze.txt");

function solve(text, timeLimit = 3) {
  writeFileSync(input, text);
  const result = measureProcess(command("solvemaze", "--json", "--time-limit", `${timeLimit}`), {
    input,
  });
  const solution = JSON.parse(result.stdout());
  assert.equal(scoreMoves(parseMaze(text), solution.moves).score, solution.score);
  return { ...result, ...solution, gap: solution.upperBound - solution.score };
}

function printProofs(name, results) {
  const seconds = results.map((result) => result.seconds);
  const proven = results.filter(({ optimal }) => optimal).length;
  const worstGap = Math.max(...results.map(({ gap }) => gap));
  printRow([
    name,
    `${proven} of ${results.length}`,
    worstGap,
    median(seconds).toFixed(2),
    Math.max(...seconds).toFixed(2),
  ]);
}

function printGap(family, side, coins, timeLimit = 3) {
  const text = familyMaze(family, side, 1, coins);
  const { gap, moves, seconds, megabytes } = solve(text, timeLimit);
  const share = `${((100 * gap) / moves.length).toFixed(2)}%`;
  const ratio = (moves.length / solve(text, 0.001).moves.length).toFixed(2);
  printRow([
    `${family} ${side}x${side}`,
    coins,
    timeLimit,
    moves.length,
    ratio,
    gap,
    share,
    seconds.toFixed(2),
    megabytes.toFixed(0),
  ]);
}

printMachine();
printTable(["Mazes", "Proven", "Worst gap, moves", "Median s", "Worst s"]);
const readCase = (name) => readFileSync(projectPath(`tests/cases/many-coins/${name}`), "utf8");
const cases = readCase("answers.tsv")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));
printProofs(
  "tests/cases/many-coins",
  cases.map(([file, best]) => {
    const result = solve(readCase(file));
    assert(result.score <= Number(best) && Number(best) <= result.upperBound, file);
    return result;
  }),
);
for (const side of [101, 1001]) {
  for (const coins of [50, 100, 200]) {
    const mazes = ["prim10", "prim50", "open"].flatMap((family) =>
      [1, 2, 3].map((seed) => familyMaze(family, side, seed, coins)),
    );
    printProofs(
      `${side}x${side}, ${coins} coins`,
      mazes.map((text) => solve(text)),
    );
  }
}
console.log();
printTable([
  "Maze",
  "Coins",
  "Limit s",
  "Moves",
  "Over nearest-first",
  "Gap, moves",
  "Gap share",
  "Seconds",
  "Peak MB",
]);
for (const family of ["prim", "dfs"]) printGap(family, 1001, 10_000);
for (const family of ["prim10", "open"])
  for (const coins of [1000, 10_000]) printGap(family, 1001, coins);
for (const coins of [1000, 10_000]) printGap("prim10", 1001, coins, 30);
printGap("open", 1000, 1_000_000);
