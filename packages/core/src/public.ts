export type { Maze } from "@mazekit/types";
export { InputError } from "./errors.js";
export { formatMaze } from "./format-maze.js";
export { parseMaze } from "./parse-maze.js";
