import type { Candidates } from "./candidates.js";
import type { Tour } from "./tour.js";

/** How the three cut ends are joined again, as the flips that it takes. */
const ONE_FLIP = 0;
const TWO_FLIPS = 1;
const SWAP_STRETCHES = 2;
const REVERSE_STRETCHES = 3;

/**
 * The search for one move of up to three edges, in Lin and Kernighan's notation: take out t1-t2,
 * put in t2-t3, take out t3-t4, put in t4-t5, take out t5-t6, and close the ring with t6-t1.
 * A move is followed only while what it has taken out outweighs what it has put in.
 */
export class ThreeOpt {
  t1 = 0;
  t2 = 0;
  t3 = 0;
  t4 = 0;
  t5 = 0;
  t6 = 0;
  /** For a move that does not shorten the tour: its gain before t6-t1 is paid for. */
  openGain = 0;
  /** For a move that shortens the tour: by how much. */
  saving = 0;
  private kind = ONE_FLIP;
  private heading = 1;
  private readonly tour: Tour;
  private readonly candidates: Candidates;

  constructor(tour: Tour, candidates: Candidates) {
    this.tour = tour;
    this.candidates = candidates;
  }

  /**
   * Finds the first move that shortens the tour, or failing that the one with most to build on.
   * `gain` is what has been won so far, with t1-t2 taken out. Returns whether there is a move.
   */
  find(t1: number, t2: number, gain: number): boolean {
    const { tour, candidates } = this;
    const { width, stops, weights } = candidates;
    const heading = tour.after(t1, 1) === t2 ? 1 : -1;
    this.t1 = t1;
    this.t2 = t2;
    this.heading = heading;
    this.openGain = this.saving = 0;
    for (let at = t2 * width; at < (t2 + 1) * width && weights[at] < gain; at++) {
      const t3 = stops[at];
      if (t3 === t1 || t3 === tour.after(t2, heading)) continue;
      if (this.tryBehind(t3, gain - weights[at]) || this.tryAhead(t3, gain - weights[at])) break;
    }
    return this.saving > 0 || this.openGain > 0;
  }

  apply(): void {
    const { tour, kind, t1, t2, t3, t4, t5, t6 } = this;
    if (kind === SWAP_STRETCHES) {
      tour.flip(t1, t2, t3, t4);
      tour.flip(t1, t3, t6, t5);
      tour.flip(t3, t5, t2, t4);
    } else if (kind === REVERSE_STRETCHES) {
      tour.flip(t1, t2, t6, t5);
      tour.flip(t2, t5, t3, t4);
    } else {
      tour.flip(t1, t2, t4, t3);
      if (kind === TWO_FLIPS) tour.flip(t1, t4, t6, t5);
    }
  }

  /** With t4 just behind t3, the ring could close at once, or after a second flip. */
  private tryBehind(t3: number, gainSoFar: number): boolean {
    const { tour, candidates, t1, t2, heading } = this;
    const { width, stops, weights } = candidates;
    const t4 = tour.after(t3, -heading);
    if (tour.isFixed(t3, t4)) return false;
    const gain = gainSoFar + candidates.weight(t3, t4);
    this.saving = candidates.saving(t4, t1, gain);
    if (this.saving > 0) return this.choose(ONE_FLIP, t3, t4, t3, t4);
    for (let at = t4 * width; at < (t4 + 1) * width && weights[at] < gain; at++) {
      const t5 = stops[at];
      const t6 = tour.after(t5, tour.isBetween(t2, t5, t4, heading) ? heading : -heading);
      if (t5 === t1 || t6 === t4) continue;
      if (this.tryClosing(TWO_FLIPS, t3, t4, t5, t6, gain - weights[at])) return true;
    }
    return false;
  }

  /** With t4 just ahead of t3, t2..t3 has become a ring of its own, which t5-t6 must break. */
  private tryAhead(t3: number, gainSoFar: number): boolean {
    const { tour, candidates, t1, t2, heading } = this;
    const { width, stops, weights } = candidates;
    const t4 = tour.after(t3, heading);
    if (t4 === t1 || tour.isFixed(t3, t4)) return false;
    const gain = gainSoFar + candidates.weight(t3, t4);
    for (let at = t4 * width; at < (t4 + 1) * width && weights[at] < gain; at++) {
      const t5 = stops[at];
      if (t5 === t3 || !tour.isBetween(t2, t5, t3, heading)) continue;
      const left = gain - weights[at];
      if (this.tryClosing(SWAP_STRETCHES, t3, t4, t5, tour.after(t5, heading), left)) return true;
      if (t5 === t2) continue;
      if (this.tryClosing(REVERSE_STRETCHES, t3, t4, t5, tour.after(t5, -heading), left))
        return true;
    }
    return false;
  }

  private tryClosing(
    kind: number,
    t3: number,
    t4: number,
    t5: number,
    t6: number,
    gainSoFar: number,
  ): boolean {
    const { candidates } = this;
    if (this.tour.isFixed(t5, t6)) return false;
    const gain = gainSoFar + candidates.weight(t5, t6);
    this.saving = candidates.saving(t6, this.t1, gain);
    if (this.saving > 0) return this.choose(kind, t3, t4, t5, t6);
    if (gain > this.openGain && gain > candidates.weights[t6 * candidates.width]) {
      this.openGain = gain;
      this.choose(kind, t3, t4, t5, t6);
    }
    return false;
  }

  private choose(kind: number, t3: number, t4: number, t5: number, t6: number): true {
    this.kind = kind;
    this.t3 = t3;
    this.t4 = t4;
    this.t5 = t5;
    this.t6 = t6;
    return true;
  }
}
