import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { decodeText, holeWarning, InputError, MAX_INPUT_BYTES, parseMaze } from "@mazekit/core";
import type { Maze } from "@mazekit/types";
import { tell } from "./output.js";
import { warn } from "./run.js";
import { fileError, whenReady } from "./system.js";
import { isTerminal, STDIN } from "./terminal.js";

const FIRST_READ_BYTES = 4 * 1024 * 1024;

/** What to call an input in a message. */
export function inputName(path: string): string {
  return path === "-" ? "stdin" : path;
}

/** The text of a file, or of stdin for `-`. `what` is such as "a maze", for someone left waiting. */
export function readText(path: string, what: string): string {
  if (path === "-" && isTerminal(STDIN)) {
    tell(`Waiting for ${what} on stdin: paste, then press Ctrl-D; or see --help.`);
  }
  try {
    const descriptor = path === "-" ? STDIN : openSync(path, "r");
    const bytes = readAll(descriptor, inputName(path));
    if (descriptor !== STDIN) closeSync(descriptor);
    return decodeText(bytes);
  } catch (error) {
    throw fileError(`read ${inputName(path)}`, error);
  }
}

/** Unlike `readFileSync`, this stops at the limit and survives a slow non-blocking pipe. */
function readAll(descriptor: number, name: string): Uint8Array {
  const checkSize = (size: number): void => {
    if (size <= MAX_INPUT_BYTES) return;
    throw new InputError(`${name} is past the limit of 256 MiB; give a smaller input`);
  };
  const { size } = fstatSync(descriptor);
  checkSize(size);
  let buffer = Buffer.allocUnsafe(Math.max(size + 1, FIRST_READ_BYTES));
  for (let filled = 0; ; ) {
    const count = whenReady(() =>
      readSync(descriptor, buffer, filled, buffer.length - filled, null),
    );
    if (count === 0) return buffer.subarray(0, filled);
    filled += count;
    checkSize(filled);
    if (filled === buffer.length) {
      const larger = Buffer.allocUnsafe(Math.min(4 * filled, MAX_INPUT_BYTES + 1));
      buffer.copy(larger);
      buffer = larger;
    }
  }
}

/** Runs `read`, and puts the input's name in front of any fault that it finds. */
export function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${inputName(path)}: ${error.message}`);
  }
}

/** Parses a maze that was read from `path`, and warns of holes in its outer wall. */
export function mazeFrom(path: string, text: string): Maze {
  const maze = naming(path, () => parseMaze(text));
  const warning = holeWarning(maze);
  if (warning) warn(`${inputName(path)}: ${warning}`);
  return maze;
}

export function readMaze(path: string): Maze {
  return mazeFrom(path, readText(path, "a maze"));
}
