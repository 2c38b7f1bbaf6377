import { applyMove, type Board, findPlay, legalMoves } from "@mazekit/arrows-solver";
import { Random } from "@mazekit/genmaze";

/** One run of a solver. */
export interface Trial {
  mode: "exhaustive" | "astar";
  board: Board;
  /** For `astar` only. */
  maxNodes?: number;
  /** The number of moves in the best play. */
  best: number;
  solvable: boolean;
}

export interface TrialOptions {
  seed?: string;
  maxNodes?: number;
}

export const DEFAULT_SEED = "arrows";
export const DEFAULT_MAX_NODES = 100_000;

const COURSE_BOARDS = ["rrsbbsr", "rsbsrsbs", "rrrrsbbbb"];
const EXHAUSTIVE_LENGTHS = [8, 9, 10, 11];
const ASTAR_LENGTHS = [15, 17, 19, 21, 23, 25, 27, 28, 30, 30];

/** Iterative deepening with no memory of positions must be able to finish a small board. */
const MOST_PLAYS = 100_000;

/**
 * The course's boards and seeded ones, for each mode. Boards are chosen by facts about the puzzle
 * alone, never by how our own search fares, so that a seed keeps its boards.
 */
export function makeTrials(options: TrialOptions = {}): Trial[] {
  const { seed = DEFAULT_SEED, maxNodes = DEFAULT_MAX_NODES } = options;
  const random = new Random(seed);
  const isSmall = (board: Board): boolean => countPlays(board, new Map()) <= MOST_PLAYS;
  const small = drawBoards(random, EXHAUSTIVE_LENGTHS, isSmall);
  const large = drawBoards(random, ASTAR_LENGTHS, () => true);
  return [
    ...[...COURSE_BOARDS, ...small].map(
      (board): Trial => ({ mode: "exhaustive", ...bestOf(board) }),
    ),
    ...[...COURSE_BOARDS, ...large].map(
      (board): Trial => ({ mode: "astar", ...bestOf(board), maxNodes }),
    ),
  ];
}

/** The line that a solver reads. */
export function requestFor({ mode, board, maxNodes }: Trial): string {
  return mode === "astar" ? `${mode} ${board} ${maxNodes}` : `${mode} ${board}`;
}

/** Two boards in three are unsolvable, and each has a best play at least as long as itself. */
function drawBoards(random: Random, lengths: number[], suits: (board: Board) => boolean): Board[] {
  return lengths.map((length, index) => {
    for (;;) {
      const board = Array.from({ length }, () => "rbs"[random.below(3)]).join("");
      const { best, solvable } = bestOf(board);
      if (solvable === (index % 3 === 0) && best >= length && suits(board)) return board;
    }
  });
}

function bestOf(board: Board): Pick<Trial, "board" | "best" | "solvable"> {
  const { moves, solved, optimal } = findPlay(board);
  if (!optimal) throw new Error(`the best play of ${board} could not be proven`);
  return { board, best: moves, solvable: solved };
}

/** The size of the game tree: every play, finished or not. */
function countPlays(board: Board, known: Map<Board, number>): number {
  const plays =
    known.get(board) ??
    legalMoves(board).reduce((sum, move) => sum + countPlays(applyMove(board, move), known), 1);
  known.set(board, plays);
  return plays;
}
