// Iterative deepening that tries every legal move. It knows the rules and nothing else, which
// makes it the reference for the other two searches.
import { type Board, goalOf } from "./board.js";
import type { Budget } from "./budget.js";
import { PackedBoard, PackedSet } from "./packed.js";
import { landing, type Move, STUCK } from "./rules.js";

/** How a depth-limited search ended. After a `cutoff` there may be more to find further down. */
type Ending = "goal" | "cutoff" | "exhausted" | "out-of-budget";

export function iterativeDeepening(start: Board, budget: Budget): Move[] {
  const goal = new PackedBoard(goalOf(start));
  const seen = new PackedSet(goal.words.length, budget);
  let longest: Move[] = [];

  function depthLimitedSearch(limit: number): Ending {
    const board = new PackedBoard(start);
    // The path is also the search's stack: a long play would overflow the call stack.
    const path: Move[] = [];
    let ending: Ending = "exhausted";
    // All plays to a position have one length, so a second visit could never see further.
    seen.clear();
    do {
      if (!budget.takeNode()) return "out-of-budget";
      if (path.length > longest.length) longest = [...path];
      // No play is longer than one that reaches the goal, so `longest` is this one.
      if (board.equals(goal)) return "goal";
      if (path.length === limit) ending = "cutoff";
    } while ((path.length < limit && descend(board, path, 0)) || backtrack(board, path));
    return ending;
  }

  /** Makes the first move, from cell `first` on, that leads to a position not yet seen. */
  function descend(board: PackedBoard, path: Move[], first: number): boolean {
    for (let from = first; from < start.length; from++) {
      const to = landing(board.cells, from);
      if (to === STUCK) continue;
      board.swap(from, to);
      if (seen.add(board.words)) {
        path.push({ from, to });
        return true;
      }
      board.swap(from, to);
    }
    return false;
  }

  /** Takes moves back until one has an untried sibling, and makes that. */
  function backtrack(board: PackedBoard, path: Move[]): boolean {
    for (let last = path.pop(); last; last = path.pop()) {
      board.swap(last.from, last.to);
      if (descend(board, path, last.from + 1)) return true;
    }
    return false;
  }

  for (let limit = 0; ; limit++) {
    if (depthLimitedSearch(limit) !== "cutoff") return longest;
  }
}
