// A plain search over (cell, coins held). It shares no code with the solver, or with core.

/** Calls `visit` for every state, with the fewest moves that reach it. */
function explore(
  rows: string[],
  visit: (row: number, column: number, held: string[], moves: number) => void,
) {
  const isFinish = (row: number, column: number) =>
    row === rows.length - 2 && column === rows[0].length - 1;
  const seen = new Set(["1,0:"]);
  const queue = [{ row: 1, column: 0, held: [] as string[], moves: 0 }];
  for (const { row, column, held, moves } of queue) {
    visit(row, column, held, moves);
    if (isFinish(row, column)) continue;
    for (const [r, c] of [
      [row - 1, column],
      [row + 1, column],
      [row, column - 1],
      [row, column + 1],
    ]) {
      const tile = rows[r]?.[c];
      if (tile === undefined || tile === "X") continue;
      const here = `${r},${c}`;
      const nowHeld = tile === "O" && !held.includes(here) ? [...held, here].sort() : held;
      const key = `${here}:${nowHeld.join(" ")}`;
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ row: r, column: c, held: nowHeld, moves: moves + 1 });
    }
  }
}

export function bestScore(rows: string[]) {
  const area = (rows.length - 2) * (rows[0].length - 2);
  let best = area;
  explore(rows, (row, column, held, moves) => {
    const finished = row === rows.length - 2 && column === rows[0].length - 1;
    best = Math.max(
      best,
      area - moves + held.length * Math.floor(area / 5) + (finished ? 2 * area : 0),
    );
  });
  return best;
}

/** The fewest moves that hold all of `coins` and stand on `end`. Places are "row,column". */
export function fewestMoves(rows: string[], coins: string[], end: string) {
  let fewest = Infinity;
  explore(rows, (row, column, held, moves) => {
    if (`${row},${column}` === end && coins.every((coin) => held.includes(coin)))
      fewest = Math.min(fewest, moves);
  });
  return fewest;
}
