import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText, InputError } from "@mazekit/core";
import { hasStamp, isMissing, parseStored, type Stamp, sortNames } from "../stored.js";
import type { Best, Suite } from "./suite.js";

export const BEST_FILE = "best.json";

const STAMP: Stamp = { format: "mazekit-best-scores", version: 1 };

interface BestFile extends Stamp {
  mazes: (Best & { name: string; sha256: string })[];
}

/** The names of the mazes in a suite's folder. */
export function mazeFiles(folder: string): string[] {
  const names = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && /^[^.].*\.txt$/is.test(entry.name))
    .map(({ name }) => name);
  if (names.length > 0) return sortNames(names);
  throw new InputError(
    `the suite ${folder} has no *.txt mazes; put some in it, or write them with grademaze suite`,
  );
}

/** The stored best scores, by the hash of the maze that each was computed for. */
export function readBests(folder: string, warn: (message: string) => void): Map<string, Best> {
  const path = join(folder, BEST_FILE);
  const bests = new Map<string, Best>();
  let stored: Partial<BestFile> | undefined;
  try {
    stored = parseStored<BestFile>(decodeText(readFileSync(path)));
  } catch (error) {
    if (isMissing(error)) return bests;
    throw error;
  }
  const entries = hasStamp(stored, STAMP, path) ? stored?.mazes : undefined;
  if (!Array.isArray(entries) || !entries.every(isBest)) {
    warn(`${path} is damaged, so the best scores are computed afresh`);
    return bests;
  }
  for (const { sha256, score, upperBound, skipped } of entries) {
    bests.set(sha256, { score, upperBound, skipped });
  }
  return bests;
}

function isBest(entry: Best | null): boolean {
  if (!entry || !Array.isArray(entry.skipped)) return false;
  const { score, upperBound } = entry;
  return (
    Number.isInteger(score) && Number.isInteger(upperBound) && 0 < score && score <= upperBound
  );
}

export function formatBests(suite: Suite): string {
  const mazes = suite.map(({ name, sha256, best }) => ({ name, sha256, ...best }));
  return `${JSON.stringify({ ...STAMP, mazes } satisfies BestFile, null, 2)}\n`;
}
