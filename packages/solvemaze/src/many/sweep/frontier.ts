/**
 * What a partial route looks like from the crossings that still have passages to decide. Each has
 * a *mark*: 0 if the route does not visit it, and otherwise twice the number of its connected piece
 * of route, plus one if an odd number of the route's moves touch it so far.
 */
export type Marks = Uint8Array;

/** The most crossings on a frontier whose marks still pack into one exact number. */
export const MAX_WIDTH = 13;

/** The distinct states after one decision, each with the most profitable way to reach it. */
export class Layer {
  readonly width: number;
  readonly profits: number[] = [];
  /** For each state, its state in the layer before, times four, plus the choice that was made. */
  readonly origins: number[] = [];
  private readonly keys: number[] = [];
  private readonly states = new Map<number, number>();
  private readonly renamed = new Uint8Array(MAX_WIDTH + 2);

  constructor(width: number) {
    this.width = width;
  }

  offer(marks: Marks, profit: number, origin: number): void {
    const key = this.pack(marks);
    const state = this.states.get(key) ?? this.keys.length;
    if (state === this.keys.length) {
      this.states.set(key, state);
      this.keys.push(key);
    } else if (profit <= this.profits[state]) return;
    this.profits[state] = profit;
    this.origins[state] = origin;
  }

  unpack(state: number, marks: Marks): void {
    let key = this.keys[state];
    for (let slot = this.width - 1; slot >= 0; slot--) {
      const rest = Math.floor(key / radix(slot));
      const digit = key - rest * radix(slot);
      marks[slot] = digit && digit + 1;
      key = rest;
    }
  }

  /** Pieces are renumbered in order of appearance, so that like states get one key. */
  private pack(marks: Marks): number {
    const { renamed } = this;
    for (let piece = 0; piece < renamed.length; piece++) renamed[piece] = 0;
    let pieces = 0;
    let key = 0;
    for (let slot = 0; slot < this.width; slot++) {
      const mark = marks[slot];
      if (mark) renamed[mark >> 1] ||= ++pieces;
      key = key * radix(slot) + (mark && 2 * renamed[mark >> 1] + (mark & 1) - 1);
    }
    return key;
  }
}

/** The marks that a slot can have: its piece's number is at most its own, counting from 1. */
function radix(slot: number): number {
  return 2 * slot + 3;
}
