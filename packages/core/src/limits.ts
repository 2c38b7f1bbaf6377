import { InputError } from "./errors.js";
import { formatCount } from "./words.js";

/** The most cells in a maze, border left out. */
export const MAX_CELLS = 25_000_000;

/** The most bytes read from any one input. */
export const MAX_INPUT_BYTES: number = 256 * 1024 * 1024;

export function checkMazeSize(width: number, height: number): void {
  if (width * height <= MAX_CELLS) return;
  throw new InputError(
    `a maze of ${formatCount(width)} x ${formatCount(height)} is past the limit of ` +
      `${formatCount(MAX_CELLS)} cells (25 million); use a smaller one`,
  );
}
