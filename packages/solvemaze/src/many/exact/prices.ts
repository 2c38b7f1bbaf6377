import { type Column, type Programme, SKIP } from "./programme.js";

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

  constructor({ size, rows }: Programme, rawDuals: Float64Array) {
    const limit = (row: number): number => (row < size ? 2 : rows[row - size].cut.limit);
    const scale = rawDuals.reduce((sum, dual, row) => sum + Math.abs(dual) * limit(row), 1);
    const grain = 2 ** (Math.ceil(Math.log2(scale)) - 42);
    this.duals = rawDuals.map(
      (dual, row) => Math.round((row < size ? dual : Math.min(0, dual)) / grain) * grain,
    );
    this.base = this.duals.reduce((sum, dual, row) => sum + dual * limit(row), 0);
    this.setsAt = Array.from({ length: size }, () => []);
    this.skipDuals = new Float64Array(size);
    rows.forEach(({ cut, members }, row) => {
      const dual = this.duals[size + row];
      if (dual === 0) return;
      for (const stop of cut.skips) this.skipDuals[stop] += dual;
      cut.sets.forEach((set, index) => {
        const entry = { inside: members[index], dual };
        for (const stop of set) this.setsAt[stop].push(entry);
      });
    });
  }

  /** Never less than `worth`, and much quicker. */
  worthAtMost(a: number, b: number): number {
    return this.duals[a] + this.duals[b];
  }

  worth(a: number, b: number): number {
    let worth = this.worthAtMost(a, b);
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
