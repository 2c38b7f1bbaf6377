import { parseMoves } from "@mazekit/core";

/** Tells a moves file from a maze, even when it is damaged or the maze has a title above it. */
export function looksLikeMoves(text: string): boolean {
  const opening = text.trimStart().slice(0, 1000);
  return parseMoves(opening).moves.length > 0 && !/^X{3}/im.test(opening);
}
