// Installs the committed HEAD in the four ways that users do, and uses each outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./build/workspace.mjs";

const scratch = mkdtempSync(join(tmpdir(), "mazekit-install-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const { bin, version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

function run(cwd, program, args, env = process.env) {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

function checkCommands(folder, binFolder) {
  const env = { ...process.env, PATH: binFolder + delimiter + process.env.PATH };
  const shell = (line) => run(folder, "sh", ["-ec", line], env);
  for (const name of Object.keys(bin)) assert.equal(shell(`${name} --version`), version);

  shell("genmaze 1000 1000 rPrims > maze.txt; solvemaze < maze.txt > moves.txt");
  const { score } = JSON.parse(shell("solvemaze maze.txt --json"));
  assert.equal(shell("scoremaze maze.txt moves.txt"), String(score));

  // Only branch and cut proves this one, so it shows that HiGHS was shipped and is found.
  const hard = join(root, "tests/cases/many-coins/prim-199x199-k50-c100-s1.txt");
  writeFileSync(join(folder, "hard.txt"), readFileSync(hard));
  assert.equal(JSON.parse(shell("solvemaze hard.txt --json --time-limit 60")).optimal, true);

  assert.equal(JSON.parse(shell("arrows solve rrrrsbbbb --json")).moves, 24);
  shell("genmaze 15 9 --seed 1 -o small.txt; showmaze small.txt --best -o small.html");
  assert.match(readFileSync(join(folder, "small.html"), "utf8"), /<canvas/);
  shell("grademaze suite suite --quick");
  assert.equal(JSON.parse(shell("grademaze run --suite suite --json -- solvemaze")).grade, 1);
}

const LIBRARY_USER = `
import { isValidPath, solveBest } from "mazekit/arrows-solver";
import { formatMaze, type Maze, parseMaze } from "mazekit/core";
import { generateMaze } from "mazekit/genmaze";
import { scoreMoves } from "mazekit/scoremaze";
import { calcMoves, solveMaze } from "mazekit/solvemaze";

const text: string = formatMaze(generateMaze({ width: 15, height: 9, seed: 1 }));
const maze: Maze = parseMaze(text);
const best: number = (await solveMaze(maze)).score;
const moves = calcMoves(text.split("\\n").map((row) => [...row])).join("");
if (scoreMoves(maze, moves).score !== best) throw new Error("calcMoves missed the best score");
if (!isValidPath(solveBest("rrsbb").path)) throw new Error("solveBest gave an illegal path");
// @ts-expect-error: this would pass unnoticed if the types had decayed to any.
export const wrong: string = maze.width;
`;

function checkLibrary(folder, clone) {
  writeFileSync(join(folder, "user.mts"), LIBRARY_USER);
  const options = ["--strict", "--module", "nodenext", "--target", "es2022", "--lib", "es2022"];
  run(folder, join(clone, "node_modules/.bin/tsc"), [...options, "user.mts"]);
  run(folder, process.execPath, ["user.mjs"]);
}

const clone = join(scratch, "clone");
run(scratch, "git", ["clone", "--quiet", root, clone]);
const tarball = join(clone, run(clone, "npm", ["pack", "--silent"]).split("\n").at(-1));
const sources = { tarball, git: `git+${pathToFileURL(clone)}` };

for (const [name, source] of Object.entries(sources)) {
  const project = join(scratch, `${name}-project`);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true }\n');
  run(project, "npm", ["install", source]);
  checkCommands(project, join(project, "node_modules/.bin"));
  checkLibrary(project, clone);
  console.log(`Installed from ${name} into a project: commands, library and types work.`);

  const prefix = join(scratch, `${name}-global`);
  mkdirSync(prefix);
  run(prefix, "npm", ["install", "--global", "--prefix", prefix, source]);
  checkCommands(prefix, join(prefix, "bin"));
  console.log(`Installed from ${name} with -g: commands work.`);
}
