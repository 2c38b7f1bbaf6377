import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { formatMaze } from "../dist/lib/core.js";
import { generateMaze } from "../dist/lib/genmaze.js";
import { scoreMoves } from "../dist/lib/scoremaze.js";
import { solveMaze } from "../dist/lib/solvemaze.js";
import { root, scratchFolder } from "./support/commands.js";
import { testWith } from "./support/programs.js";

const SIZES = [[10, 1], [3, 4], ...[10, 11, 25, 50, 100, 333, 1000].map((side) => [side, side])];

testWith("g++")(
  "on the course's mazes, the library scores what the C++ baseline does",
  async () => {
    const baseline = join(scratchFolder(), "baseline");
    execFileSync("g++", ["-O2", "-o", baseline, join(root, "scripts/bench/baseline.cpp")]);
    for (const method of ["rPrims", "fillFromPath"]) {
      for (const density of [0, 1, 10]) {
        for (const [width, height] of SIZES) {
          const maze = generateMaze({ width, height, method, density, seed: 1 });
          const score = Number(execFileSync(baseline, ["--score"], { input: formatMaze(maze) }));
          const solution = await solveMaze(maze);
          const name = `${method} ${density} ${width}x${height}`;
          expect(solution, name).toMatchObject({ score, optimal: true, finished: true });
          expect(scoreMoves(maze, solution.moves).score, name).toBe(score);
        }
      }
    }
  },
);
