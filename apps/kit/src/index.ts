export type { Command } from "commander";
export { oneOf } from "./choices.js";
export { coloursFor } from "./colour.js";
export { paragraph, story, wrapText } from "./feedback.js";
export {
  checkMinGrade,
  fraction,
  solverFrom,
  withLimitOptions,
  withMinGrade,
} from "./grader-options.js";
export { inputName, mazeFrom, naming, readMaze, readText } from "./input.js";
export { type Keyboard, openKeyboard } from "./keyboard.js";
export {
  type Column,
  type LiveTable,
  quoteOutput,
  startTable,
  type TableCell,
} from "./live-table.js";
export { readMazeAndMoves } from "./maze-and-moves.js";
export { decimal, seconds, wholeNumber } from "./numbers.js";
export { print, printJson, tell, writeResult } from "./output.js";
export { createProgram, runProgram, withExamples } from "./program.js";
export { type Progress, startProgress } from "./progress.js";
export { EXIT_USAGE, EXIT_WRONG, runCommand, warn } from "./run.js";
export { type Key, runScreen, type ScreenApp, type ScreenSize } from "./screen.js";
export { spareMaze } from "./spare-maze.js";
export { fileError } from "./system.js";
export { isTerminal, STDERR, STDIN, STDOUT } from "./terminal.js";
