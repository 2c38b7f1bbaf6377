import type { Highs, Model } from "highs";
import { PairTable } from "../pair-table.js";
import { type Cut, membership, type Point, TOLERANCE } from "./cuts.js";
import {
  append,
  type Column,
  coefficient,
  isLarge,
  type Line,
  type Row,
  SKIP,
  sparse,
  sparseShift,
} from "./matrix.js";

/** Solves that a cut may sit idle through before it is dropped. */
const PATIENCE = 5;
/** The default pricing rebuilds its weights after every change, which costs more than it saves. */
const DEVEX = 1;
const PROBE_PIVOTS = 30;
/** How far to follow a ray along which the dual is unbounded. */
const RAY_LENGTH = 1e9;

/** What routes can be split by: a column's index, or a cut. */
export type Split = number | Cut;

/** One side of a split. A full column is at 1, and a full cut at its limit; others are 1 or more below. */
export interface Decision {
  split: Split;
  isFull: boolean;
}

export interface Answer {
  /** Infinity if no point fits the rows and bounds. */
  objective: number;
  /** One for each column. */
  values: Float64Array;
  /** One for each stop and END, then one for each row. */
  duals: Float64Array;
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
  private decisions: Decision[] = [];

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
      ...rangeOf(cut),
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
      upper: Float64Array.from(cuts, (cut) => cut.limit - sparseShift(cut)),
      matrix: sparse("csr", lines, columns.length),
    });
    this.rows.push(...rows);
  }

  dropIdleCuts(): void {
    const isKept = ({ idle, cut }: Row): boolean =>
      idle <= PATIENCE || this.decisions.some(({ split }) => split === cut);
    const indices = this.rows.flatMap((row, index) => (isKept(row) ? [] : this.size + index));
    if (indices.length === 0) return;
    this.model.deleteRows({ kind: "set", indices });
    this.rows = this.rows.filter(isKept);
  }

  /** Takes back the decisions in force, and makes these. */
  decide(decisions: Decision[]): void {
    for (const { split } of this.decisions) this.setSide(split);
    this.include(decisions.map(({ split }) => split));
    for (const { split, isFull } of decisions) this.setSide(split, isFull);
    this.decisions = decisions;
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
      const isSlack = rowValue[size + index] + sparseShift(row.cut) < row.cut.limit - TOLERANCE;
      row.idle = isSlack ? row.idle + 1 : 0;
    });
    return { objective: model.getObjectiveValue(), values: colValue, duals: this.asGiven(rowDual) };
  }

  /** Roughly the objective on each side of each split. Only good for choosing a branch. */
  probe(splits: Split[], seconds: number): number[][] {
    const { model } = this;
    const solved = model.getBasis();
    this.include(splits);
    // The new rows do not bind yet, so the solution stands.
    const rowStatus = new Int32Array(this.size + this.rows.length);
    rowStatus.fill(this.highs.constants.basisStatus.basic).set(solved.rowStatus);
    const basis = { colStatus: solved.colStatus, rowStatus };
    const objectiveWith = (split: Split, isFull: boolean): number => {
      this.setSide(split, isFull);
      const isInfeasible =
        this.run(seconds, PROBE_PIVOTS) === this.highs.constants.modelStatus.infeasible;
      const objective = isInfeasible ? Infinity : model.getObjectiveValue();
      this.setSide(split);
      model.setBasis(basis);
      return objective;
    };
    return splits.map((split) => [objectiveWith(split, false), objectiveWith(split, true)]);
  }

  pointOf(values: Float64Array): Point {
    const point: Point = { edges: [], skipped: new Float64Array(this.size) };
    this.columns.forEach(({ a, b, cost }, index) => {
      if (b === SKIP) point.skipped[a] = values[index];
      else if (values[index] > TOLERANCE) point.edges.push({ a, b, cost, value: values[index] });
    });
    return point;
  }

  dispose(): void {
    this.model.dispose();
  }

  private rowOf(cut: Cut): number {
    return this.rows.findIndex((row) => row.cut === cut);
  }

  private include(splits: Split[]): void {
    const cuts = splits.filter((split) => typeof split !== "number");
    const missing = cuts.filter((cut) => this.rowOf(cut) < 0);
    if (missing.length > 0) this.addCuts(missing);
  }

  private setSide(split: Split, isFull?: boolean): void {
    const { lower, upper } = rangeOf(split, isFull);
    if (typeof split === "number") {
      Object.assign(this.columns[split], { lower, upper });
      this.model.changeColBounds(split, lower, upper);
      return;
    }
    const row = this.rowOf(split);
    Object.assign(this.rows[row], { lower, upper, idle: 0 });
    const shift = sparseShift(split);
    this.model.changeRowBounds(this.size + row, lower - shift, upper - shift);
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

/** What a split may count on one side, or on both when no side is given. */
function rangeOf(split: Split, isFull?: boolean): { lower: number; upper: number } {
  const [least, full] = typeof split === "number" ? [0, 1] : [-Infinity, split.limit];
  if (isFull === undefined) return { lower: least, upper: full };
  return isFull ? { lower: full, upper: full } : { lower: least, upper: full - 1 };
}
