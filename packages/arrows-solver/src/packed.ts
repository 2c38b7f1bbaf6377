// Boards at two bits a cell, so that the exhaustive search can remember millions of them.
import type { Board } from "./board.js";
import type { Budget } from "./budget.js";
import { cellsOf } from "./rules.js";

const CELLS_PER_WORD = 16;

/** A board that changes in place, and keeps its packed form up to date. */
export class PackedBoard {
  readonly cells: Uint8Array;
  readonly words: Int32Array;

  constructor(board: Board) {
    this.cells = cellsOf(board);
    this.words = new Int32Array(Math.ceil(board.length / CELLS_PER_WORD));
    for (const [at, cell] of this.cells.entries()) this.#flip(at, cell);
  }

  /** Makes a move, or takes it back. */
  swap(one: number, other: number): void {
    const { cells } = this;
    const moved = cells[one];
    const difference = moved ^ cells[other];
    cells[one] = cells[other];
    cells[other] = moved;
    this.#flip(one, difference);
    this.#flip(other, difference);
  }

  equals(other: PackedBoard): boolean {
    return holdsAt(other.words, 0, this.words);
  }

  #flip(at: number, bits: number): void {
    // The word is at / 16, and the cell's place in it is at % 16.
    this.words[at >> 4] ^= bits << (2 * (at & 15));
  }
}

/** A hash set of packed boards of one length, in one array, with linear probing. */
export class PackedSet {
  readonly #wordsPerBoard: number;
  readonly #budget: Budget;
  #slots = 64;
  #size = 0;
  #table: Int32Array;

  constructor(wordsPerBoard: number, budget: Budget) {
    this.#wordsPerBoard = wordsPerBoard;
    this.#budget = budget;
    this.#table = new Int32Array(this.#slots * wordsPerBoard);
  }

  /** Returns false if the board was there already. */
  add(words: Int32Array): boolean {
    if (2 * this.#size >= this.#slots) this.#grow();
    if (!this.#insert(words)) return false;
    this.#size++;
    this.#budget.hold(words.byteLength);
    return true;
  }

  clear(): void {
    this.#budget.hold(-this.#size * this.#wordsPerBoard * this.#table.BYTES_PER_ELEMENT);
    this.#size = 0;
    this.#table.fill(0);
  }

  #insert(words: Int32Array): boolean {
    const table = this.#table;
    const lastSlot = this.#slots - 1;
    for (let slot = hash(words) & lastSlot; ; slot = (slot + 1) & lastSlot) {
      const start = slot * words.length;
      // No cell is 0, so a word of 0 marks an empty slot.
      if (table[start] === 0) {
        for (let word = 0; word < words.length; word++) table[start + word] = words[word];
        return true;
      }
      if (holdsAt(table, start, words)) return false;
    }
  }

  #grow(): void {
    const old = this.#table;
    this.#slots *= 2;
    this.#table = new Int32Array(2 * old.length);
    for (let start = 0; start < old.length; start += this.#wordsPerBoard) {
      if (old[start] !== 0) this.#insert(old.subarray(start, start + this.#wordsPerBoard));
    }
  }
}

function holdsAt(table: Int32Array, start: number, words: Int32Array): boolean {
  for (let word = 0; word < words.length; word++) {
    if (table[start + word] !== words[word]) return false;
  }
  return true;
}

function hash(words: Int32Array): number {
  let mixed = 0;
  for (let word = 0; word < words.length; word++) {
    mixed = Math.imul(mixed ^ words[word], 0x9e3779b1);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
    mixed ^= mixed >>> 13;
  }
  return mixed;
}
