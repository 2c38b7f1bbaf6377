import { readdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { casePath, run, scratchFolder } from "../../../tests/support/commands.js";

const maze = casePath("sample-maze.txt");
const moves = casePath("sample-moves.txt");

test("prints the bare score, and the lines that the course's scripts look for", () => {
  const { status, stdout, stderr } = run("scoremaze", [maze, moves, "--compare"]);
  expect([status, stdout]).toEqual([0, "475\n"]);
  expect(stderr.match(/Found a coin/g)).toHaveLength(4);
  expect(stderr.match(/Found the finish/g)).toHaveLength(1);
  expect(stderr).toMatch(/599.*\nCoins missed: 6.*\nMoves wasted: 0/);
  expect(stderr).not.toContain("\x1b");
});

test("--json and --quiet", () => {
  expect(run("scoremaze", [maze, "-", "--json", "--quiet"], { input: "RRU" })).toEqual({
    status: 0,
    stdout: '{"score":133,"moves":2,"coins":0,"outcome":"wall"}\n',
    stderr: "",
  });
});

test.each(readdirSync(casePath("as-saved")))("%s scores 475", (name) => {
  const saved = casePath(`as-saved/${name}`);
  const files = name.startsWith("maze") ? [saved, moves] : [maze, saved];
  expect(run("scoremaze", [...files, "-q"])).toEqual({ status: 0, stdout: "475\n", stderr: "" });
});

test("a bad character gives the score so far, its place, and status 1", () => {
  const { status, stdout, stderr } = run("scoremaze", [maze, "-", "-q"], { input: "R\nRight\n" });
  expect([status, stdout]).toEqual([1, "133\n"]);
  expect(stderr).toContain("line 2, column 2");
});

test.each([
  ["swapped arguments", [moves, maze], /swapped.*maze first/],
  ["a missing file", [maze, "nowhere.txt"], /nowhere.txt: no such file/],
  ["a folder", [casePath("as-saved"), moves], /it is a folder/],
  ["two from stdin", ["-", "-"], /both come from stdin/],
  ["one argument", [maze], /MOVES.*--help/],
  ["a mistyped option", [maze, moves, "--jsn"], /Did you mean --json/],
])("%s: status 2 and one line", (_, args, message) => {
  const { status, stdout, stderr } = run("scoremaze", args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^scoremaze: .*\n$/);
  expect(stderr).toMatch(message);
});

test("moves past the limit are refused", () => {
  const huge = join(scratchFolder(), "huge.txt");
  writeFileSync(huge, "");
  truncateSync(huge, 256 * 1024 * 1024 + 1);
  expect(run("scoremaze", [maze, huge])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("256 MiB"),
  });
});
