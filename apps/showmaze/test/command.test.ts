import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { casePath, root, run, scratchFolder } from "../../../tests/support/commands.js";

const maze = casePath("sample-maze.txt");
const moves = casePath("sample-moves.txt");
const onLinux = test.runIf(process.platform === "linux");

test("off a terminal it prints the last frame and the score", () => {
  const { status, stdout, stderr } = run("showmaze", [maze, moves, "--best"]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/┗━◆\n[\s\S]*Best route 599[\s\S]*\nScore 475 = .*\n$/);
  expect(stdout).not.toContain("\x1b");
  expect(run("showmaze", [maze]).stdout).toMatch(/^◆[\s\S]*Score 135/m);
});

test("a moves file alone uses the maze.txt beside it", () => {
  const folder = scratchFolder();
  const alone = join(folder, "run.txt");
  copyFileSync(casePath("as-saved/moves-utf16.txt"), alone);
  expect(run("showmaze", [alone])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/no .*maze\.txt/),
  });
  copyFileSync(maze, join(folder, "maze.txt"));
  expect(run("showmaze", [alone]).stdout).toContain("Score 475");
});

test("an empty file alone is no moves, unless it is the maze.txt or a pipe", () => {
  const cwd = scratchFolder();
  const show = (path: string) => run("showmaze", [path], { cwd, input: "" });
  writeFileSync(join(cwd, "moves.txt"), "\n");
  expect(show("moves.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("moves.txt is empty; give a maze"),
  });
  copyFileSync(maze, join(cwd, "maze.txt"));
  expect(show("moves.txt")).toEqual({
    status: 0,
    stdout: expect.stringMatching(/ran out after 0 moves.*\nScore 135/),
    stderr: "showmaze: warning: moves.txt is empty; taking it as no moves in maze.txt\n",
  });
  expect(show("-").stderr).toContain("stdin: the maze is empty");
  writeFileSync(join(cwd, "maze.txt"), "");
  expect(show("maze.txt").stderr).toMatch(/^showmaze: maze.txt: the maze is empty/);
});

test("a character that is no move gives the score so far and exit status 1", () => {
  const { status, stdout, stderr } = run("showmaze", [maze, "-"], { input: "RR\nR!R" });
  expect(status).toBe(1);
  expect(stdout).toContain("Score 132");
  expect(stderr).toContain("line 2, column 2");
});

test("the extension chooses the format, in either case", () => {
  const folder = scratchFolder();
  const draw = (name: string) => {
    const path = join(folder, name);
    expect(run("showmaze", [maze, moves, "--best", "-o", path])).toEqual({
      status: 0,
      stdout: "",
      stderr: "",
    });
    return readFileSync(path);
  };
  expect(draw("a.svg").toString()).toMatch(/^<svg[\s\S]*>475<[\s\S]*>599</);
  expect(decode(draw("a.PNG")).width).toBeGreaterThan(1500);
  expect(draw("a.html").toString()).toMatch(/^<!doctype html>/);
});

test.each([
  [[maze, "-o", "a.jpg"], /\.svg, \.png or \.html/],
  [[maze, "--web", "-o", "a.png"], /ends with \.html/],
  [[maze, "-o", "missing/a.svg"], /cannot write missing\/a\.svg/],
  [[maze, "--theme", "pink"], /light or dark/],
  [[maze, "--web", "--save", "a.txt"], /--save/],
  [[moves, maze], /swapped/],
  [["-o", "a.svg"], /name a maze/],
  [[], /name a maze/],
])("bad usage %# is one line and exit status 2", (args, message) => {
  const { status, stdout, stderr } = run("showmaze", args, { cwd: scratchFolder() });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^showmaze: .*\n$/);
  expect(stderr).toMatch(message);
});

onLinux.each([
  ["no desktop", {}],
  ["no launcher", { DISPLAY: "none" }],
])("with %s, --web prints the page's path", (_, desktop) => {
  const folder = scratchFolder();
  const { status, stdout, stderr } = run("showmaze", ["--web"], {
    env: { PATH: folder, TMPDIR: folder, ...desktop },
  });
  expect(status).toBe(0);
  expect(existsSync(stdout.trim())).toBe(true);
  expect(stderr).toContain("no browser");
});

onLinux.each([0, 3])(
  "--web hands the page to the launcher, and heeds its exit status %i",
  (exit) => {
    const folder = scratchFolder();
    const launcher = `#!/bin/sh\necho "$1" > opened\nexit ${exit}\n`;
    writeFileSync(join(folder, "xdg-open"), launcher, { mode: 0o755 });
    const env = { PATH: folder, DISPLAY: "none" };
    const { stdout, stderr } = run("showmaze", [maze, "--web", "-o", "my page.html"], {
      cwd: folder,
      env,
    });
    expect(readFileSync(join(folder, "opened"), "utf8").trim()).toBe(
      pathToFileURL(stdout.trim()).href,
    );
    expect(stderr.includes("no browser")).toBe(exit !== 0);
  },
);

test("the licences of what the page holds ship with the package", () => {
  const notices = readFileSync(join(root, "dist/THIRD-PARTY-LICENSES.txt"), "utf8");
  for (const name of ["d3-zoom", "@fontsource/inter"]) expect(notices).toContain(`== ${name} `);
});
