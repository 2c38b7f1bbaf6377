import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "@mazekit/core";
import { inputName, mazeFrom, readMaze, readMazeAndMoves, readText } from "@mazekit/kit";
import { looksLikeMoves } from "@mazekit/showmaze";
import type { Maze } from "@mazekit/types";

export interface Inputs {
  /** Without their folders, which a picture or page should not give away. */
  names: string[];
  maze: Maze;
  movesText?: string;
}

function namesOf(...paths: string[]): string[] {
  return paths.map((path) => basename(inputName(path)));
}

/** Reads a maze, a maze and moves, or moves alone, which use the maze.txt beside them. */
export function readInputs(first: string, second: string | undefined): Inputs {
  if (second !== undefined)
    return { names: namesOf(first, second), ...readMazeAndMoves(first, second) };
  const text = readText(first, "a maze");
  if (!looksLikeMoves(text)) return { names: namesOf(first), maze: mazeFrom(first, text) };
  const mazePath = join(dirname(first), "maze.txt");
  if (!existsSync(mazePath)) {
    throw new InputError(
      `${inputName(first)} holds moves, and there is no ${mazePath} to play them in; ` +
        "give the maze first, then the moves",
    );
  }
  return { names: namesOf(mazePath, first), maze: readMaze(mazePath), movesText: text };
}
