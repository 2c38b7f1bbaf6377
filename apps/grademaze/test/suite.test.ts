import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { casePath, readCase } from "../../../tests/support/commands.js";
import { BEST, CORRIDOR, printing, SAMPLE, workspace } from "./support.js";

const bests = (space) =>
  space.grade("--suite", "suite", "a.js").results.map(({ best, optimal }) => [best, optimal]);

test("the built-in suite keeps its mazes and best scores", () => {
  const space = workspace();
  expect(space.grademaze(["suite", "mazes"]).status).toBe(0);
  expect(space.read("mazes/best.json")).toBe(readCase("grading/built-in-best.json"));
  expect(readdirSync(space.path("mazes"))).toHaveLength(16);
});

test("a seed gives its own mazes, the same each time", () => {
  const space = workspace();
  for (const [folder, seed] of ["a1", "b1", "c2"]) {
    space.grademaze(["suite", folder, "--quick", "--seed", seed]);
  }
  expect(space.read("a/best.json")).toBe(space.read("b/best.json"));
  expect(space.read("a/03-15x9-loops.txt")).not.toBe(space.read("c/03-15x9-loops.txt"));
});

test("a stored best score is used only for the maze that it was computed for", () => {
  const space = workspace({ "a.js": printing(BEST) });
  space.grademaze(["suite", "suite", "--best-only"]);
  space.write({ "suite/best.json": space.read("suite/best.json").replaceAll(": 21,", ": 77,") });
  expect(bests(space)).toEqual([[77, true]]);
  space.write({ "suite/corridor.txt": CORRIDOR.replace("O ", "OO") });
  expect(bests(space)).toEqual([[23, true]]);
});

test("an unproven best is the highest score known, and the reports say so", () => {
  const space = workspace({
    "a.js": printing("RRR"),
    "class/al/solvemaze.js": printing("RRR"),
    "class/bo/solvemaze.js": printing(BEST),
  });
  space.grademaze(["suite", "suite", "--best-only"]);
  const stored = JSON.parse(space.read("suite/best.json"));
  Object.assign(stored.mazes[0], { score: 18, upperBound: 25 });
  space.write({ "suite/best.json": JSON.stringify(stored) });
  expect(space.grademaze(["run", "--suite", "suite", "a.js"]).stdout).toMatch(/\*18 .*not proven/s);

  space.grademaze(["class", "class", "--suite", "suite", "--out", "out"]);
  expect(space.read("out/grades.csv")).toMatch(/^al,0\.428571,12,.*\nbo,1,0,/m);
  expect(space.read("out/report.html")).toContain("not proven: at most 25");

  space.grademaze(["suite", "suite", "--best-only", "--solve-time", "1"]);
  expect(bests(space)).toEqual([[21, true]]);
});

test("a damaged best.json is recomputed, and one from a later release is refused", () => {
  const space = workspace({ "a.js": "", "suite/best.json": '{"format": "maze' });
  const damaged = space.grademaze(["run", "--suite", "suite", "a.js"]);
  expect(damaged.stderr).toContain("best.json is damaged");
  expect(damaged.stdout).toMatch(/ok +10 +21 /);
  space.write({ "suite/best.json": '{"format": "mazekit-best-scores", "version": 2}' });
  expect(space.grademaze(["suite", "suite", "--best-only"]).stderr).toContain("update mazekit");
  expect(space.read("suite/best.json")).toContain('"version": 2');
});

test("solvers read the clean maze, however it was saved", () => {
  const space = workspace({
    "saved/._litter.txt": "\0",
    "a.js": `if (require("fs").readFileSync(0, "utf8") !== ${JSON.stringify(SAMPLE)}) process.exit(1);`,
  });
  for (const form of ["crlf", "utf16", "trimmed", "blank-lines"]) {
    space.write({ [`saved/${form}.TXT`]: readFileSync(casePath(`as-saved/maze-${form}.txt`)) });
  }
  const { results } = space.grade("--suite", "saved", "a.js");
  expect(results).toMatchObject(Array(4).fill({ verdict: "ok", best: 599 }));
});
