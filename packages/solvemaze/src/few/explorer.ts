import type { Cell } from "@mazekit/types";
import { DOWN, LEFT, RIGHT, STOP, UP, WALKABLE } from "../codes.js";
import { type Field, manhattan } from "../field.js";
import { IntStack } from "../int-stack.js";

/** Cells settled by one call of the hot loop. Short calls reach V8's optimiser sooner. */
const BATCH = 128;
/** Set in `cameBy` beside the direction, so that 0 can mean "not settled". */
const SETTLED = 4;

/** Steps that an earlier search offered but did not take, all with the same `estimate`. */
interface Leftovers {
  steps: Int32Array;
  /** The path's length so far, plus the Manhattan distance to `target`. */
  estimate: number;
}

/**
 * A* from one stop, which keeps its work when it is sent to another target.
 *
 * A step is `cell * 4 + direction`. On a grid a step either nears the target and keeps the
 * estimate, or leaves it and adds two. So two stacks, `now` and `next`, replace the priority queue.
 */
export class Explorer {
  /** The exact distance to each stop met so far. */
  readonly found: Map<Cell, number> = new Map();
  private readonly field: Field;
  private readonly cameBy: Uint8Array;
  private now = new IntStack();
  private next = new IntStack();
  private target: Cell;
  private leftovers: Leftovers[];

  constructor(field: Field, source: Cell) {
    this.field = field;
    // The system provides a page of memory only when it is touched, so this costs what is searched.
    this.cameBy = new Uint8Array(field.tiles.length);
    this.target = source;
    this.leftovers = [{ steps: Int32Array.of(source * 4), estimate: 0 }];
  }

  /** Searches until `target` is found. Returns false when nothing is left to search. */
  reach(target: Cell): boolean {
    const waiting = this.aimAt(target);
    let estimate = 0;
    while (!this.found.has(target)) {
      if (this.now.size > 0) {
        const stop = this.settleBatch();
        if (stop) this.found.set(stop, estimate - manhattan(this.field.stride, stop, target));
        continue;
      }
      if (this.next.size === 0 && waiting.length === 0) return false;
      estimate = this.next.size > 0 ? estimate + 2 : waiting[waiting.length - 1].estimate;
      [this.now, this.next] = [this.next, this.now];
      if (waiting.at(-1)?.estimate === estimate) this.now.pushAll(waiting.pop()?.steps ?? []);
    }
    waiting.push({ steps: this.now.popAll(), estimate });
    waiting.push({ steps: this.next.popAll(), estimate: estimate + 2 });
    this.leftovers = waiting;
    return true;
  }

  /** The directions from the source to a stop that was found. */
  pathTo(stop: Cell): Uint8Array {
    const { cameBy } = this;
    const { steps } = this.field;
    const path = new Uint8Array(this.found.get(stop) ?? 0);
    for (let index = path.length - 1, cell = stop; index >= 0; index--) {
      path[index] = cameBy[cell] ^ SETTLED;
      cell -= steps[path[index]];
    }
    return path;
  }

  /** Regroups the leftovers by their estimate for a new target, the most promising last. */
  private aimAt(target: Cell): Leftovers[] {
    const groups = new Map<number, number[]>();
    for (const leftovers of this.leftovers) this.regroup(leftovers, target, groups);
    this.target = target;
    this.leftovers = [];
    return [...groups]
      .map(([estimate, steps]) => ({ steps: Int32Array.from(steps), estimate }))
      .sort((a, b) => b.estimate - a.estimate);
  }

  private regroup(
    { steps, estimate }: Leftovers,
    target: Cell,
    groups: Map<number, number[]>,
  ): void {
    const { stride } = this.field;
    for (let index = 0; index < steps.length; index++) {
      const cell = steps[index] >> 2;
      if (this.cameBy[cell]) continue;
      const key = estimate - manhattan(stride, cell, this.target) + manhattan(stride, cell, target);
      const group = groups.get(key);
      if (group) group.push(steps[index]);
      else groups.set(key, [steps[index]]);
    }
  }

  /** Settles up to a batch of cells. Returns early with the cell of a stop, or else with 0. */
  private settleBatch(): Cell {
    this.now.reserve(4 * BATCH);
    this.next.reserve(4 * BATCH);
    const { tiles, stride, goal, goalIsFinal } = this.field;
    const { cameBy, target } = this;
    const finish = goalIsFinal ? goal : 0;
    const targetColumn = target % stride;
    const targetRow = target - targetColumn;
    const now = this.now.items;
    const next = this.next.items;
    let nowSize = this.now.size;
    let nextSize = this.next.size;
    let stop = 0;
    for (let left = BATCH; left > 0 && nowSize > 0 && stop === 0; left--) {
      const step = now[--nowSize];
      const cell = step >> 2;
      if (cameBy[cell]) continue;
      cameBy[cell] = (step & 3) | SETTLED;
      stop = tiles[cell] === STOP ? cell : 0;
      if (cell === finish) continue;
      // The four directions are written out: a loop over them is much slower before V8 optimises it.
      const column = cell % stride;
      if (tiles[cell - stride] & WALKABLE && !cameBy[cell - stride]) {
        if (cell >= targetRow + stride) now[nowSize++] = (cell - stride) * 4 + UP;
        else next[nextSize++] = (cell - stride) * 4 + UP;
      }
      if (tiles[cell + stride] & WALKABLE && !cameBy[cell + stride]) {
        if (cell < targetRow) now[nowSize++] = (cell + stride) * 4 + DOWN;
        else next[nextSize++] = (cell + stride) * 4 + DOWN;
      }
      if (tiles[cell - 1] & WALKABLE && !cameBy[cell - 1]) {
        if (column > targetColumn) now[nowSize++] = (cell - 1) * 4 + LEFT;
        else next[nextSize++] = (cell - 1) * 4 + LEFT;
      }
      if (tiles[cell + 1] & WALKABLE && !cameBy[cell + 1]) {
        if (column < targetColumn) now[nowSize++] = (cell + 1) * 4 + RIGHT;
        else next[nextSize++] = (cell + 1) * 4 + RIGHT;
      }
    }
    this.now.size = nowSize;
    this.next.size = nextSize;
    return stop;
  }
}
