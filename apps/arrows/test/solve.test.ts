import { expect, test } from "vitest";
import { run } from "../../../tests/support/commands.js";

const solve = (...args: string[]) => run("arrows", ["solve", ...args]);

test("the path goes to stdout, one board a line, and the summary to stderr", () => {
  expect(solve("RSB")).toEqual({
    status: 0,
    stdout: "rsb\nrbs\nsbr\nbsr\n",
    stderr: "Reached the goal in 3 moves, proven best. 4 nodes visited.\n",
  });
});

test.each(["best", "exhaustive", "astar"])("--mode %s --json", (mode) => {
  const answer = JSON.parse(solve("rrrrsbbbb", "--mode", mode, "--json").stdout);
  expect(Object.keys(answer)).toEqual(["solved", "moves", "nodes", "optimal", "path"]);
  expect(answer).toMatchObject({ solved: true, moves: 24, optimal: true });
  expect([answer.path.length, answer.path.at(-1)]).toEqual([25, "bbbbsrrrr"]);
});

test("--summary leaves the path out, and a lost board is a result", () => {
  const plain = solve("rbsrb", "--summary");
  expect(plain).toMatchObject({ status: 0, stdout: "" });
  expect(plain.stderr).toContain("out of reach. The longest play has 2 moves, proven best");
  expect(JSON.parse(solve("rbsrb", "--summary", "--json").stdout)).not.toHaveProperty("path");
});

test("a search that is cut short says so, and points to best", () => {
  const { status, stdout, stderr } = solve(
    "rrrrrssssssbbbbb",
    "--mode=exhaustive",
    "--max-nodes=500",
    "--json",
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ nodes: 500, optimal: false });
  expect(stderr).toMatch(/not proven best[\s\S]*node limit.*--mode best/);
});

test("a path of many chunks arrives whole", () => {
  const board = `${"r".repeat(60)}s${"b".repeat(60)}`;
  const { path } = JSON.parse(solve(board, "--json").stdout);
  expect(path).toHaveLength(60 * 62 + 1);
  expect(solve(board).stdout).toBe(`${path.join("\n")}\n`);
});

test("- reads one board from stdin", () => {
  expect(run("arrows", ["solve", "-"], { input: "rs\r\n" }).stdout).toBe("rs\nsr\n");
  expect(run("arrows", ["solve", "-"], { input: "rs\nsr\n" }).stderr).toContain("several lines");
});

test.each([
  [[""], "the board is empty"],
  [["rrxb"], '"x" at position 3'],
  [["s".repeat(1001)], "past the limit of 1,000"],
  [["rsb", "--max-nodes", "0"], "--max-nodes must be a whole number"],
  [["rsb", "--max-nodes", "2.5"], "--max-nodes must be a whole number"],
  [["rsb", "--mode", "fast"], "best, exhaustive or astar"],
  [[], "missing required argument"],
])("bad usage %# gets one line and status 2", (args, message) => {
  const { status, stdout, stderr } = solve(...args);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toContain(message);
});
