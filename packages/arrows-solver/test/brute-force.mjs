// The reference that the searches are checked against. It shares no code with them: the rules are
// four rewrites, and the best play is found by trying everything.
const REWRITES = [
  ["rs", "sr"],
  ["sb", "bs"],
  ["rbs", "sbr"],
  ["srb", "brs"],
];

export function successors(board) {
  const next = [];
  for (const [before, after] of REWRITES) {
    for (let at = board.indexOf(before); at !== -1; at = board.indexOf(before, at + 1)) {
      next.push(board.slice(0, at) + after + board.slice(at + before.length));
    }
  }
  return next;
}

/** The goal if it can be reached, and otherwise the longest play. Boards may share a memo. */
export function bruteForce(board, memo = new Map()) {
  let best = memo.get(board);
  if (best) return best;
  best = { solved: !/sb|rb|rs/.test(board), moves: 0 };
  for (const next of successors(board)) {
    const { solved, moves } = bruteForce(next, memo);
    if (solved === best.solved ? moves + 1 > best.moves : solved) {
      best = { solved, moves: moves + 1 };
    }
  }
  memo.set(board, best);
  return best;
}

export function isLegal(path) {
  return path.slice(1).every((board, step) => successors(path[step]).includes(board));
}

export function* allBoards(length) {
  if (length === 0) return yield "";
  for (const start of allBoards(length - 1)) for (const cell of "rbs") yield start + cell;
}

/** Whether a solver's answer is a legal play from the board, proven best, and in fact best. */
export function agrees(board, { solved, moves, optimal, path }, memo) {
  const best = bruteForce(board, memo);
  const isPlay = path[0] === board && path.length === moves + 1 && isLegal(path);
  return isPlay && optimal && solved === best.solved && moves === best.moves;
}
