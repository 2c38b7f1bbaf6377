import { type Column, SKIP } from "./matrix.js";
import type { Programme } from "./programme.js";

/**
 * What the programme's duals say that each edge is worth. Any duals of the right sign give a true
 * bound, so nothing rests on HiGHS being right: they are first rounded to so few binary digits
 * that every sum below is exact in floating point.
 */
export class Prices {
  /** The duals times the rows' limits. */
  readonly base: number;
  private readonly duals: Float64Array;
  private readonly setsAt: { inside: Uint8Array; dual: number }[][];
  private readonly skipDuals: Float64Array;
  /** For each stop, the most that the rows can add to the worth of an edge there. */
  private readonly bonuses: Float64Array;

  constructor({ size, rows }: Programme, rawDuals: Float64Array) {
    // A negative dual leans on its row's upper limit, and a positive one needs a lower limit.
    const limitFor = (dual: number, row: number): number =>
      row < size ? 2 : rows[row - size][dual > 0 ? "lower" : "upper"];
    const usable = rawDuals.map((dual, row) => (Number.isFinite(limitFor(dual, row)) ? dual : 0));
    const scale = usable.reduce(
      (sum, dual, row) => sum + Math.abs(dual) * (Math.abs(limitFor(dual, row)) + 1),
      1,
    );
    const grain = 2 ** (Math.ceil(Math.log2(scale)) - 42);
    this.duals = usable.map((dual) => Math.round(dual / grain) * grain);
    this.base = this.duals.reduce((sum, dual, row) => sum + dual * limitFor(dual, row), 0);
    this.bonuses = new Float64Array(size);
    this.setsAt = Array.from({ length: size }, () => []);
    this.skipDuals = new Float64Array(size);
    rows.forEach(({ cut, members }, row) => {
      const dual = this.duals[size + row];
      if (dual === 0) return;
      for (const stop of cut.skips) this.skipDuals[stop] += dual;
      cut.sets.forEach((set, index) => {
        const entry = { inside: members[index], dual };
        for (const stop of set) {
          this.setsAt[stop].push(entry);
          this.bonuses[stop] += Math.max(0, dual);
        }
      });
    });
  }

  /** Never less than `worth`, and much quicker. */
  worthAtMost(a: number, b: number): number {
    return this.duals[a] + this.duals[b] + Math.min(this.bonuses[a], this.bonuses[b]);
  }

  worth(a: number, b: number): number {
    let worth = this.duals[a] + this.duals[b];
    for (const { inside, dual } of this.setsAt[a]) if (inside[b]) worth += dual;
    return worth;
  }

  /** What using the column adds to `base`. */
  reducedCost({ a, b, cost }: Column): number {
    return cost - (b === SKIP ? 2 * this.duals[a] + this.skipDuals[a] : this.worth(a, b));
  }

  /** The least that a route can cost if it uses only the given columns, within their bounds. */
  boundOver(columns: Column[]): number {
    let bound = this.base;
    for (const column of columns) {
      const reduced = this.reducedCost(column);
      bound += reduced * (reduced < 0 ? column.upper : column.lower);
    }
    return bound;
  }
}
