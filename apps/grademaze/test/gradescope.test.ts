import { spawnSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { testWith } from "../../../tests/support/programs.js";
import { BEST, printing, SAMPLE, workspace } from "./support.js";

const test = testWith("unzip", "bash");

/** Lays the zip out as Gradescope does, and gives a function that grades an upload. */
function install(...flags) {
  const space = workspace({ "suite/sample.txt": SAMPLE, "root/source/.keep": "" });
  expect(space.grademaze(["gradescope", "--suite", "suite", ...flags]).status).toBe(0);
  spawnSync("unzip", ["autograder.zip", "-d", "root/source"], { cwd: space.cwd });
  cpSync(space.path("root/source/run_autograder"), space.path("root/run_autograder"));
  rmSync(space.path("suite"), { recursive: true });
  expect(spawnSync("bash", ["-n", space.path("root/source/setup.sh")]).status).toBe(0);
  expect(space.read("root/source/setup.sh")).toContain("default-jdk-headless");
  expect(existsSync(space.path("root/source/vendor/highs.wasm"))).toBe(true);
  return (name, text) => {
    rmSync(space.path("root/submission"), { recursive: true, force: true });
    space.write({ [`root/submission/${name}`]: text });
    const { status, stderr } = spawnSync(space.path("root/run_autograder"), { encoding: "utf8" });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return JSON.parse(space.read("root/results/results.json"));
  };
}

test("the unpacked autograder grades a solver, a compile error and a missing file", () => {
  const submit = install("--points", "50", "--wrap", "env 'NOTE=two $words'");
  const solver = `if (process.env.NOTE === "two $words") ${printing(BEST)}`;
  const results = submit("project/solvemaze.js", solver);
  expect(results).toMatchObject({
    output_format: "text",
    tests: [
      { name: "corridor", score: 25, max_score: 25, status: "passed", visibility: "visible" },
      { name: "sample", max_score: 25, status: "failed", output_format: "text" },
    ],
  });
  expect(results.score).toBeCloseTo(25 + results.tests[1].score, 5);
  expect(results.tests[1].output).toContain("hits the wall");
  const broken = submit("solvemaze.js", "let let let");
  expect(broken).toMatchObject({ score: 0, output: expect.stringContaining("SyntaxError") });
  const missing = submit("notes.md", "");
  expect(missing).toMatchObject({ score: 0, output: expect.stringContaining("found notes.md") });
});

test("hidden results are not given away by the overview or the leaderboard", () => {
  const results = install("--visibility", "after_published")("solvemaze.js", printing(BEST));
  expect(results).toMatchObject({ output: "", leaderboard: [] });
  expect(results.tests[0]).toMatchObject({ score: 50, visibility: "after_published" });
});
