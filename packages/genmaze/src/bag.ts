import type { Random } from "./random.js";

/** Whole numbers waiting their turn: a stack that can also give up any item at random. */
export class Bag {
  size = 0;
  private readonly items: Int32Array;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity + 1);
  }

  add(item: number): void {
    this.items[this.size++] = item;
  }

  /** Written without a branch, which in a maze the processor would mispredict half the time. */
  addIf(wanted: boolean, item: number): void {
    this.items[this.size] = item;
    this.size += Number(wanted);
  }

  takeNewest(): number {
    return this.items[--this.size];
  }

  /** The newest item fills the gap, so nothing has to shift. */
  takeRandom(random: Random): number {
    const index = this.size === 1 ? 0 : random.below(this.size);
    const item = this.items[index];
    this.items[index] = this.takeNewest();
    return item;
  }

  /** Takes every item, in random order. The result is good until the next `add`. */
  takeShuffled(random: Random): Int32Array {
    const taken = this.items.subarray(0, this.size);
    for (let last = this.size - 1; last >= 0; last--) taken[last] = this.takeRandom(random);
    return taken;
  }
}
