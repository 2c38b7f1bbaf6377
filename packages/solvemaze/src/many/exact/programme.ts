import type { Highs, Model, SparseMatrix } from "highs";
import { PairTable } from "../pair-table.js";
import { type Cut, membership, type Point, TOLERANCE } from "./cuts.js";

/** In place of an edge's second stop: the column for skipping its first. */
export const SKIP = -1;
/** Solves that a cut may sit idle through before it is dropped. */
const PATIENCE = 5;
/** A set of more stops than this has fewer edges across its boundary than inside it. */
const LARGE_SET = 6;
/** The default pricing rebuilds its weights after every change, which costs more than it saves. */
const DEVEX = 1;
const PROBE_PIVOTS = 30;
/** How far to follow a ray along which the dual is unbounded. */
const RAY_LENGTH = 1e9;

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
  idle: number;
}

export interface Answer {
  /** Infinity if no point fits the rows and bounds. */
  objective: number;
  /** One for each column. */
  values: Float64Array;
  /** One for each stop and END, then one for each row. */
  duals: Float64Array;
}

/** One row or column of the matrix. */
interface Line {
  indices: number[];
  values: number[];
}

/**
 * The linear programme in HiGHS: a column for each edge in play, two edges at each stop, and cuts.
 *
 * HiGHS is quickest on sparse rows. So for each large set, half of its stops' two-edge equations
 * are taken from the cut, which leaves only the edges across the set's boundary. That changes no
 * solution, and `solve` turns the duals back into those of the cuts as they were given.
 */
export class Programme {
  readonly columns: Column[] = [];
  rows: Row[] = [];
  /** Stops, and END. */
  readonly size: number;
  private readonly highs: Highs;
  private readonly model: Model;
  private readonly present = new PairTable();

  constructor(highs: Highs, size: number) {
    this.highs = highs;
    this.size = size;
    this.model = highs.createModel();
    this.model.options.set({
      output_flag: false,
      presolve: "off",
      simplex_scale_strategy: 0,
      simplex_dual_edge_weight_strategy: DEVEX,
    });
    const two = new Float64Array(size).fill(2);
    const empty = Array.from(two, () => ({ indices: [], values: [] }));
    this.model.addRows({ lower: two, upper: two, matrix: sparse("csr", empty, 0) });
  }

  hasEdge(a: number, b: number): boolean {
    return this.present.get(a, b) > 0;
  }

  addColumns(columns: Column[]): void {
    const lines = columns.map((column) => {
      const { a, b } = column;
      const line = b === SKIP ? { indices: [a], values: [2] } : { indices: [a, b], values: [1, 1] };
      this.rows.forEach((row, index) => {
        append(line, this.size + index, coefficient(row, column));
      });
      return line;
    });
    this.model.addCols({
      cost: Float64Array.from(columns, ({ cost }) => cost),
      lower: Float64Array.from(columns, ({ lower }) => lower),
      upper: Float64Array.from(columns, ({ upper }) => upper),
      matrix: sparse("csc", lines, this.size + this.rows.length),
    });
    for (const column of columns) {
      this.columns.push(column);
      if (column.b !== SKIP) this.present.set(column.a, column.b, 1);
    }
  }

  addCuts(cuts: Cut[]): void {
    const { columns, size } = this;
    const rows = cuts.map((cut) => ({
      cut,
      members: cut.sets.map((set) => membership(set, size)),
      idle: 0,
    }));
    const lines = rows.map((row) => {
      const line: Line = { indices: [], values: [] };
      for (let index = 0; index < columns.length; index++)
        append(line, index, coefficient(row, columns[index]));
      return line;
    });
    this.model.addRows({
      lower: new Float64Array(cuts.length).fill(-this.highs.infinity),
      upper: Float64Array.from(cuts, sparseLimit),
      matrix: sparse("csr", lines, columns.length),
    });
    this.rows.push(...rows);
  }

  dropIdleCuts(): void {
    const indices = this.rows.flatMap(({ idle }, row) => (idle > PATIENCE ? this.size + row : []));
    if (indices.length === 0) return;
    this.model.deleteRows({ kind: "set", indices });
    this.rows = this.rows.filter(({ idle }) => idle <= PATIENCE);
  }

  setBounds(index: number, lower: number, upper: number): void {
    Object.assign(this.columns[index], { lower, upper });
    this.model.changeColBounds(index, lower, upper);
  }

  /** Gives nothing if HiGHS comes to no conclusion in the time. */
  solve(seconds: number): Answer | undefined {
    const { model, size } = this;
    const { optimal, infeasible } = this.highs.constants.modelStatus;
    const status = this.run(seconds, 1e9);
    if (status === infeasible) return this.refutation();
    if (status !== optimal) return undefined;
    const { colValue, rowValue, rowDual } = model.getSolution();
    this.rows.forEach((row, index) => {
      row.idle = rowValue[size + index] < sparseLimit(row.cut) - TOLERANCE ? row.idle + 1 : 0;
    });
    return { objective: model.getObjectiveValue(), values: colValue, duals: this.asGiven(rowDual) };
  }

  /** Roughly the objective with each column fixed at 0, and at 1. Only good for choosing a branch. */
  probe(indices: number[], seconds: number): number[][] {
    const { model } = this;
    const basis = model.getBasis();
    const objectiveWith = (index: number, value: number): number => {
      this.setBounds(index, value, value);
      const isInfeasible =
        this.run(seconds, PROBE_PIVOTS) === this.highs.constants.modelStatus.infeasible;
      const objective = isInfeasible ? Infinity : model.getObjectiveValue();
      this.setBounds(index, 0, 1);
      model.setBasis(basis);
      return objective;
    };
    return indices.map((index) => [objectiveWith(index, 0), objectiveWith(index, 1)]);
  }

  pointOf(values: Float64Array): Point {
    const point: Point = { edges: [], skipped: new Float64Array(this.size) };
    this.columns.forEach(({ a, b }, index) => {
      if (b === SKIP) point.skipped[a] = values[index];
      else if (values[index] > TOLERANCE) point.edges.push({ a, b, value: values[index] });
    });
    return point;
  }

  dispose(): void {
    this.model.dispose();
  }

  private run(seconds: number, pivots: number): number {
    this.model.zeroAllClocks();
    this.model.options.set({
      time_limit: Math.min(Math.max(seconds, 0), 1e9),
      simplex_iteration_limit: pivots,
    });
    return this.model.run().modelStatus;
  }

  /** "Infeasible" is not taken on trust either: it comes with duals that prove a huge bound. */
  private refutation(): Answer | undefined {
    const ray = this.model.getDualRay();
    if (!ray) return undefined;
    const duals = this.asGiven(ray.values.map((value) => RAY_LENGTH * value));
    return { objective: Infinity, values: new Float64Array(this.columns.length), duals };
  }

  private asGiven(duals: Float64Array): Float64Array {
    this.rows.forEach(({ cut }, row) => {
      const dual = duals[this.size + row];
      if (dual === 0) return;
      for (const set of cut.sets.filter(isLarge)) for (const stop of set) duals[stop] -= dual / 2;
    });
    return duals;
  }
}

function isLarge(set: number[]): boolean {
  return set.length > LARGE_SET;
}

function sparseLimit({ sets, limit }: Cut): number {
  return sets.reduce((left, set) => (isLarge(set) ? left - set.length : left), limit);
}

function coefficient({ cut, members }: Row, { a, b }: Column): number {
  let total = b === SKIP ? Number(cut.skips.includes(a)) : 0;
  for (let index = 0; index < members.length; index++) {
    const inside = members[index];
    if (b !== SKIP) total += inside[a] & inside[b];
    if (isLarge(cut.sets[index])) total -= (inside[a] + inside[b === SKIP ? a : b]) / 2;
  }
  return total;
}

function append(line: Line, index: number, value: number): void {
  if (value === 0) return;
  line.indices.push(index);
  line.values.push(value);
}

/** `lines` are the matrix's rows for "csr" and its columns for "csc". */
function sparse(format: "csr" | "csc", lines: Line[], across: number): SparseMatrix {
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
