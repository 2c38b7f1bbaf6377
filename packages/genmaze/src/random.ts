import alea from "seedrandom/lib/alea.js";

/**
 * A seeded stream of choices. Alea and this class use only arithmetic that the language specifies
 * to the last bit, so a seed gives the same choices on every platform.
 */
export class Random {
  private readonly fraction: () => number;
  private bits = 0;
  private bitsLeft = 0;

  constructor(seed: string) {
    this.fraction = alea(seed);
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  /** True `times` times in `outOf`. */
  chance(times: number, outOf: number): boolean {
    return this.below(outOf) < times;
  }

  /** Like `below(4)`, but sixteen come from one draw: random walks need billions. */
  belowFour(): number {
    if (this.bitsLeft === 0) {
      this.bits = (this.fraction() * 0x1_0000_0000) | 0;
      this.bitsLeft = 32;
    }
    this.bitsLeft -= 2;
    return (this.bits >> this.bitsLeft) & 3;
  }
}

/** A seed for someone who gave none, short enough to copy by hand. */
export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000_000));
}
