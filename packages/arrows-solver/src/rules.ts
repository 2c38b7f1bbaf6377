import type { Board } from "./board.js";

/** An arrow's slide or jump. Cells are counted from 0. */
export interface Move {
  from: number;
  to: number;
}

const SPACE = 1;
const RED = 2;
const BLUE = 3;
const CODES: Record<string, number> = { s: SPACE, r: RED, b: BLUE };

export const STUCK = -1;

/** A board as numbers from 1 to 3, which a search reads twice as fast as letters. */
export function cellsOf(board: Board): Uint8Array {
  return Uint8Array.from(board, (cell) => CODES[cell]);
}

/**
 * The one rule of the game: where the arrow in cell `from` can go, or STUCK. It slides into the
 * space ahead, or jumps one arrow of the other colour into a space. It never has both choices.
 */
export function landing(cells: Uint8Array, from: number): number {
  const arrow = cells[from];
  if (arrow !== RED && arrow !== BLUE) return STUCK;
  const step = arrow === RED ? 1 : -1;
  const ahead = from + step;
  if (ahead < 0 || ahead >= cells.length || cells[ahead] === arrow) return STUCK;
  if (cells[ahead] === SPACE) return ahead;
  const beyond = ahead + step;
  return beyond >= 0 && beyond < cells.length && cells[beyond] === SPACE ? beyond : STUCK;
}

/** The move of the arrow in cell `from`, if it has one. */
export function moveFrom(board: Board, from: number): Move | undefined {
  // Only the cells within a jump of the arrow matter.
  const first = Math.max(from - 2, 0);
  const to = landing(cellsOf(board.slice(first, from + 3)), from - first);
  return to === STUCK ? undefined : { from, to: first + to };
}

/** Every legal move, from left to right. */
export function legalMoves(board: Board): Move[] {
  return Array.from(board, (_, from) => moveFrom(board, from) ?? []).flat();
}

/** The board after a legal move. */
export function applyMove(board: Board, { from, to }: Move): Board {
  const left = Math.min(from, to);
  const right = Math.max(from, to);
  const swapped = board[right] + board.slice(left + 1, right) + board[left];
  // `join` gives one flat string; `+` would keep every earlier board of a play alive.
  return [board.slice(0, left), swapped, board.slice(right + 1)].join("");
}

/** Every board of a play, from the first to the last. */
export function* boardsOf(start: Board, moves: Iterable<Move>): Generator<Board> {
  let board = start;
  yield board;
  for (const move of moves) {
    board = applyMove(board, move);
    yield board;
  }
}

/** A move within a part of a board, as a move on the board where that part begins at `offset`. */
export function shifted({ from, to }: Move, offset: number): Move {
  return { from: from + offset, to: to + offset };
}
