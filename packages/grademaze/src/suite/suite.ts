import { coinCells, formatCount, formatMaze } from "@mazekit/core";
import { playMoves } from "@mazekit/scoremaze";
import { solveMaze } from "@mazekit/solvemaze/node";
import type { Cell, Maze } from "@mazekit/types";
import { sha256 } from "../stored.js";

/** What is known of a maze's best route. */
export interface Best {
  score: number;
  /** No route scores more. The score is proven best when the two are equal. */
  upperBound: number;
  /** The coins that the route leaves, because they cost more than they pay or are walled off. */
  skipped: Cell[];
}

export function isProven({ score, upperBound }: Best): boolean {
  return score === upperBound;
}

export function describeProof(best: Best): string {
  return isProven(best) ? "proven" : `not proven: at most ${formatCount(best.upperBound)}`;
}

export interface SuiteMaze {
  /** Its file's name. */
  name: string;
  maze: Maze;
  /** What a solver reads: the clean text, however the file was saved. */
  input: Uint8Array;
  /** The hash of `input`, under which best scores and results are stored. */
  sha256: string;
  best: Best;
}

export type Suite = SuiteMaze[];

export interface MazeSource {
  name: string;
  load(): Maze;
}

export interface SuiteOptions {
  /** Best scores already known, by the hash of the maze. */
  known?: Map<string, Best>;
  /** Seconds to search on each maze. Given, it is also spent on known scores that lack a proof. */
  solveTime?: number;
  onProgress?(fraction: number, name: string): void;
}

/** Reads every maze before solving any, so that a bad one is reported at once. */
export async function prepareSuite(sources: MazeSource[], options: SuiteOptions): Promise<Suite> {
  const { known, solveTime, onProgress } = options;
  const mazes = sources.map(({ name, load }, index) => {
    onProgress?.(index / sources.length / 2, name);
    return load();
  });
  const suite: Suite = [];
  for (const [index, maze] of mazes.entries()) {
    const { name } = sources[index];
    onProgress?.((1 + index / sources.length) / 2, name);
    const input = new TextEncoder().encode(formatMaze(maze));
    const hash = sha256(input);
    let best = known?.get(hash);
    if (!best || (solveTime && !isProven(best))) {
      best = better(await findBest(maze, solveTime), best);
    }
    suite.push({ name, maze, input, sha256: hash, best });
  }
  return suite;
}

async function findBest(maze: Maze, timeLimit: number | undefined): Promise<Best> {
  const { score, upperBound, moves } = await solveMaze(maze, { timeLimit });
  const taken = new Set(playMoves(maze, moves).pickups.map(({ cell }) => cell));
  return { score, upperBound, skipped: coinCells(maze).filter((cell) => !taken.has(cell)) };
}

function better(found: Best, old: Best = found): Best {
  const upperBound = Math.min(found.upperBound, old.upperBound);
  return { ...(found.score >= old.score ? found : old), upperBound };
}

/** A maze's name in tables and sentences. */
export function shortName(name: string): string {
  return name.replace(/\.txt$/i, "");
}
