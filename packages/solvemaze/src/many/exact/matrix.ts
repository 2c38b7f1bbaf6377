import type { SparseMatrix } from "highs";
import type { Cut } from "./cuts.js";

/** In place of an edge's second stop: the column for skipping its first. */
export const SKIP = -1;
/** A set of more stops than this has fewer edges across its boundary than inside it. */
const LARGE_SET = 6;

export interface Column {
  a: number;
  b: number;
  cost: number;
  lower: number;
  upper: number;
}

export interface Row {
  cut: Cut;
  members: Uint8Array[];
  /** What the cut's count must lie between. A branch may narrow it. */
  lower: number;
  upper: number;
  idle: number;
}

/** One row or column of the matrix. */
export interface Line {
  indices: number[];
  values: number[];
}

export function isLarge(set: number[]): boolean {
  return set.length > LARGE_SET;
}

/** How much lower a cut's row counts than the cut as given. */
export function sparseShift({ sets }: Cut): number {
  return sets.reduce((sum, set) => (isLarge(set) ? sum + set.length : sum), 0);
}

export function coefficient({ cut, members }: Row, { a, b }: Column): number {
  let total = b === SKIP ? Number(cut.skips.includes(a)) : 0;
  for (let index = 0; index < members.length; index++) {
    const inside = members[index];
    if (b !== SKIP) total += inside[a] & inside[b];
    if (isLarge(cut.sets[index])) total -= (inside[a] + inside[b === SKIP ? a : b]) / 2;
  }
  return total;
}

export function append(line: Line, index: number, value: number): void {
  if (value === 0) return;
  line.indices.push(index);
  line.values.push(value);
}

/** `lines` are the matrix's rows for "csr" and its columns for "csc". */
export function sparse(format: "csr" | "csc", lines: Line[], across: number): SparseMatrix {
  const starts = new Int32Array(lines.length + 1);
  lines.forEach(({ indices }, line) => {
    starts[line + 1] = starts[line] + indices.length;
  });
  const indices = new Int32Array(starts[lines.length]);
  const values = new Float64Array(indices.length);
  lines.forEach((line, at) => {
    indices.set(line.indices, starts[at]);
    values.set(line.values, starts[at]);
  });
  const [numRows, numCols] = format === "csr" ? [lines.length, across] : [across, lines.length];
  return { format, numRows, numCols, starts, indices, values };
}
