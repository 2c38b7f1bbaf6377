import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, run, scratchFolder } from "../../../tests/support/commands.js";
import { testWith } from "../../../tests/support/programs.js";

const FILES = ["ArrowBoard.java", "ArrowBoardSolver.java", "Main.java", "Utilities.java"];
const STAYS_PUT = ["sh", "-c", 'read mode board rest; echo "$board"; echo nodes 1'];

const grade = (...args: string[]) => run("arrows", ["grade", ...args], { cwd: root });
const gradeJson = (...args: string[]) => JSON.parse(grade("--json", ...args).stdout);
const kinds = (results, describe) => [...new Set(results.map(describe))];

function starter() {
  const folder = join(scratchFolder(), "Zoë's hw 1");
  expect(run("arrows", ["starter", folder]).status).toBe(0);
  return folder;
}

test("starter never overwrites a student's work", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "ArrowBoardSolver.java"), "mine");
  expect(run("arrows", ["starter", folder]).stderr).toMatch(/Kept .*ArrowBoardSolver.java/);
  expect(readdirSync(folder).sort()).toEqual(FILES);
  expect(readFileSync(join(folder, "ArrowBoardSolver.java"), "utf8")).toBe("mine");
  expect(run("arrows", ["starter", join(folder, "Main.java")]).status).toBe(2);
});

testWith("javac", "java")("the starter untouched compiles, and earns 0", () => {
  const folder = starter();
  const graded = gradeJson(folder);
  expect([graded.grade, kinds(graded.results, (result) => result.verdict)]).toEqual([0, ["ok"]]);
  expect(readdirSync(folder).sort()).toEqual(FILES);
});

testWith("javac", "java")("a student's solver runs in the framework, one folder deeper", () => {
  const folder = starter();
  copyFileSync(join(import.meta.dirname, FILES[1]), join(folder, FILES[1]));
  const { results } = gradeJson(join(folder, ".."));
  expect(
    kinds(results, (it) => `${it.mode} ${it.verdict} ${it.ratio} ${it.stderr.trim()}`),
  ).toEqual([
    "exhaustive ok 1 a line of debugging",
    "astar illegal-path 0 Warning: the path is not valid.",
  ]);
});

testWith("javac", "java")("a compile error earns 0, with the compiler's message", () => {
  const folder = starter();
  writeFileSync(join(folder, FILES[1]), "public class ArrowBoardSolver { oops }");
  const { status, stdout } = grade(folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(/compile-error:\n.*ArrowBoardSolver.java:1[\s\S]*Grade 0.0000/);
});

test("our own solver earns exactly 1", () => {
  const graded = gradeJson("--", "node", "examples/arrows-solver.mjs");
  expect([graded.grade, graded.results.length]).toEqual([1, 20]);
});

test("the report fits 80 columns, tells each fault once, and honours --min-grade", () => {
  const { status, stdout } = grade("--min-grade", "0.5", "--", ...STAYS_PUT);
  expect(status).toBe(1);
  const [tables] = stdout.split("Grade 0.0000: the best play in 0 of 20 runs.");
  expect(tables.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(stdout).toContain("Node counts are self-reported.");
  expect(stdout.match(/The path has/g)).toHaveLength(4);
  expect(grade("-v", "--", ...STAYS_PUT).stdout.match(/The path has/g)).toHaveLength(20);
});

test("--seed, --max-nodes and --wrap reach the solver", () => {
  const echo = ["sh", "-c", 'read request; echo "$WRAPPED $request" >&2'];
  const { results } = gradeJson(
    "--seed=7",
    "--max-nodes=9",
    "--wrap=env WRAPPED=yes",
    "--",
    ...echo,
  );
  expect(results.at(-1).stderr).toBe(`yes astar ${results.at(-1).board} 9\n`);
  expect(results.at(-1).board).not.toBe(gradeJson("--", "true").results.at(-1).board);
});

test("a folder with no solver or with two, or no solver at all, is refused", () => {
  const folder = scratchFolder();
  const refusal = (message: string) => ({ status: 2, stderr: expect.stringContaining(message) });
  expect(grade(folder)).toMatchObject(refusal("has no Main.java"));
  for (const name of ["Main.java", "main.py"]) writeFileSync(join(folder, name), "");
  expect(grade(folder)).toMatchObject(refusal("more than one solver"));
  expect(grade(join(folder, "missing"))).toMatchObject(refusal("no such file"));
  expect(grade()).toMatchObject(refusal("name a DIR"));
});
