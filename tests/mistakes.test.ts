import { closeSync, copyFileSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { casePath, readCase, run, scratchFolder } from "./support/commands.js";

/** Runs a command line in a folder with the sample's maze.txt, which is also stdin, and moves.txt. */
function attempt(line: string) {
  const cwd = scratchFolder();
  const maze = join(cwd, "maze.txt");
  copyFileSync(casePath("sample-maze.txt"), maze);
  copyFileSync(casePath("sample-moves.txt"), join(cwd, "moves.txt"));
  const stdin = openSync(maze, "r");
  onTestFinished(() => closeSync(stdin));
  const [name, ...args] = line.split(" ");
  const result = run(name, args, { cwd, stdio: [stdin, "pipe", "pipe"] });
  expect(readFileSync(maze, "utf8")).toBe(readCase("sample-maze.txt"));
  return result;
}

test.each([
  ["solvemaze maze.txt -o ./maze.txt", "-o ./maze.txt would replace the maze"],
  ["solvemaze -o maze.txt", "would replace the maze"],
  ["showmaze maze.txt --save maze.txt", "--save maze.txt would replace the maze"],
  ["showmaze moves.txt --save maze.txt", "would replace the maze"],
])("%s is refused in one line that names the cure", (line, message) => {
  const { status, stdout, stderr } = attempt(line);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^\w+: .*\n$/);
  expect(stderr).toContain(message);
});

test("old moves may be replaced", () => {
  expect(attempt("solvemaze maze.txt -o moves.txt")).toEqual({ status: 0, stdout: "", stderr: "" });
});
