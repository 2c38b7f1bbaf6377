/** A place in a maze: `row * (width + 2) + column`, counted from 0 at the top-left corner. */
export type Cell = number;

export interface Maze {
  /** Columns, leaving out the border. */
  readonly width: number;
  /** Rows, leaving out the border. */
  readonly height: number;
  /** For each cell, border included, the character code of `X`, `O` or a space. */
  readonly tiles: Uint8Array;
  readonly start: Cell;
  readonly finish: Cell;
}

export type Move = "U" | "D" | "L" | "R";

/** Why a run ended. */
export type Outcome = "finished" | "wall" | "out-of-bounds" | "out-of-moves" | "bad-character";

/** What a list of moves earned. */
export interface Score {
  score: number;
  /** Moves made. A blocked move is not made. */
  moves: number;
  /** Coins taken. */
  coins: number;
  outcome: Outcome;
}

/** A route, and how good it is known to be. */
export interface Solution {
  score: number;
  /** No route scores more than this. */
  upperBound: number;
  /** Exactly `score === upperBound`. */
  optimal: boolean;
  /** One letter a move. */
  moves: string;
  /** Coins taken. */
  coins: number;
  finished: boolean;
}
