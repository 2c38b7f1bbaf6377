import { parseMoves } from "@mazekit/core";

/** Tells a moves file from a maze, even when it is damaged or either has other text above it. */
export function looksLikeMoves(text: string): boolean {
  const opening = text.trimStart().slice(0, 1000);
  if (/^X{3}/im.test(opening)) return false;
  return parseMoves(opening).moves.length > 0 || /^[UDLR][UDLR, ]*$/im.test(opening);
}
