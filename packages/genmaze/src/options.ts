import { checkMazeSize, counted, InputError } from "@mazekit/core";

export interface GenerateOptions {
  /** Columns, leaving out the border. */
  width: number;
  /** Rows, leaving out the border. */
  height: number;
  /** A name that `genmaze --list` prints, in any letter case. The default is `rPrims`. */
  method?: string;
  /** The tenths of the method's inner walls to keep, from 0 to 10. The default is 9. */
  density?: number;
  /** The default is 10. */
  coins?: number;
  /** The same options and seed always give the same maze. `1` and `"1"` are the same seed. */
  seed?: string | number;
}

export const DEFAULTS = { method: "rPrims", density: 9, coins: 10 } as const;

/** Refuses numbers that describe no maze. JavaScript callers may pass anything. */
export function checkNumbers(width: number, height: number, density: number, coins: number): void {
  checkWhole("width", width, 1);
  checkWhole("height", height, 1);
  checkMazeSize(width, height);
  if (typeof density !== "number" || !(density >= 0 && density <= 10)) {
    throw new InputError(`density must be a number from 0 to 10, not ${shown(density)}`);
  }
  checkWhole("coins", coins, 0);
  if (coins > width * height) {
    throw new InputError(
      `${counted(coins, "coin")} cannot fit in a maze of ${width} x ${height}; ` +
        `make it larger, or ask for at most ${counted(width * height, "coin")} (--coins)`,
    );
  }
}

export function checkSeed(seed: string | number): void {
  if (typeof seed === "string" ? seed !== "" : Number.isFinite(seed)) return;
  throw new InputError(`seed must be a number or some text, not ${shown(seed)}`);
}

function checkWhole(name: string, value: number, least: number): void {
  if (Number.isInteger(value) && value >= least) return;
  throw new InputError(`${name} must be a whole number of ${least} or more, not ${shown(value)}`);
}

function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
