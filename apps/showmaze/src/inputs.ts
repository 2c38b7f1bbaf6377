import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "@mazekit/core";
import { inputName, mazeFrom, readMaze, readMazeAndMoves, readText, warn } from "@mazekit/kit";
import { looksLikeMoves } from "@mazekit/showmaze";
import type { Maze } from "@mazekit/types";

export interface Inputs {
  /** Without their folders, which a picture or page should not give away. */
  names: string[];
  maze: Maze;
  movesText?: string;
}

const USUAL_MAZE = "maze.txt";

function namesOf(...paths: string[]): string[] {
  return paths.map((path) => basename(inputName(path)));
}

/** Reads a maze, a maze and moves, or moves alone, which use the maze.txt beside them. */
export function readInputs(
  first: string,
  second: string | undefined,
): Inputs & { mazePath: string } {
  if (second !== undefined)
    return { names: namesOf(first, second), mazePath: first, ...readMazeAndMoves(first, second) };
  const text = readText(first, "a maze");
  // A solver that printed nothing leaves an empty file. An empty pipe more likely lost its maze.
  const noMoves = first !== "-" && basename(first) !== USUAL_MAZE && text.trim() === "";
  if (!noMoves && !looksLikeMoves(text)) {
    return { names: namesOf(first), mazePath: first, maze: mazeFrom(first, text) };
  }
  const mazePath = join(dirname(first), USUAL_MAZE);
  if (!existsSync(mazePath)) {
    throw new InputError(
      noMoves
        ? `${first} is empty; give a maze, and then the moves if there are any`
        : `${inputName(first)} holds moves, and there is no ${mazePath} to play them in; ` +
            "give the maze first, then the moves",
    );
  }
  if (noMoves) warn(`${first} is empty; taking it as no moves in ${mazePath}`);
  return { names: namesOf(mazePath, first), mazePath, maze: readMaze(mazePath), movesText: text };
}
