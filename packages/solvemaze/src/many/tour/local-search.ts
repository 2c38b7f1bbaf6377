import alea from "seedrandom/lib/alea.js";
import { type Budget, isSpent } from "../../budget.js";
import { IntStack } from "../../int-stack.js";
import type { Neighbours } from "../distances.js";
import type { Search } from "../search.js";
import type { Candidates } from "./candidates.js";
import { prune } from "./prune.js";
import { ThreeOpt } from "./three-opt.js";
import { Tour } from "./tour.js";

/** Moves chained in the hope that the last one pays for them all. */
const MAX_CHAIN = 3;

/** Iterated Lin-Kernighan: improve the tour until no move helps, kick it, and improve it again. */
export class LocalSearch {
  readonly tour: Tour;
  private readonly search: Search;
  private readonly neighbours: Neighbours;
  private candidates: Candidates;
  private move: ThreeOpt;
  /** Stops whose surroundings changed since they were last looked at. */
  private readonly pending = new IntStack();
  private readonly isPending: Uint8Array;
  private readonly touched = new IntStack();
  private readonly random = alea("kicks");

  constructor(search: Search, route: Int32Array, neighbours: Neighbours, candidates: Candidates) {
    this.search = search;
    this.neighbours = neighbours;
    this.tour = new Tour(route);
    this.isPending = new Uint8Array(this.tour.size);
    this.candidates = candidates;
    this.move = new ThreeOpt(this.tour, candidates);
  }

  guideBy(candidates: Candidates): void {
    this.candidates = candidates;
    this.move = new ThreeOpt(this.tour, candidates);
  }

  /** Looks at every stop. */
  improveAll(budget: Budget): void {
    for (const stop of this.tour.route()) this.markPending(stop);
    this.improvePending(budget);
    this.offerTour();
  }

  /** Kicks the tour up to `tries` times, and keeps what comes out no longer, or not much longer. */
  iterate(tries: number, budget: Budget): void {
    const { tour, search } = this;
    const heat = (0.3 * search.cost) / tour.size;
    let best = tour.route();
    let excess = 0;
    let kicks = 0;
    for (let tried = 0; tried < tries; tried++) {
      const progress = Math.max(tried / tries, budget.used());
      if (progress >= 1) break;
      tour.commit();
      const kicked = this.kick();
      if (kicked === undefined) continue;
      kicks++;
      const change = kicked - this.improvePending(budget);
      if (change > -heat * (1 - progress) * Math.log(this.random())) tour.rollBack(0);
      else excess += change;
      if (excess < 0 && (tour.size < 3000 || kicks % 100 === 0)) {
        excess = 0;
        best = tour.route();
      }
    }
    search.offer(prune(search, best));
    this.offerTour();
  }

  private offerTour(): void {
    this.search.offer(prune(this.search, this.tour.route()));
  }

  private markPending(stop: number): void {
    if (this.isPending[stop]) return;
    this.isPending[stop] = 1;
    this.pending.push(stop);
  }

  /** Returns the length saved. */
  private improvePending(budget: Budget): number {
    const { pending, tour } = this;
    let saved = 0;
    let stopped = false;
    for (let index = 0; index < pending.size; index++) {
      const stop = pending.items[index];
      this.isPending[stop] = 0;
      stopped ||= index % 64 === 63 && isSpent(budget);
      if (stopped) continue;
      saved +=
        this.improveEdge(stop, tour.after(stop, 1)) || this.improveEdge(stop, tour.after(stop, -1));
    }
    pending.size = 0;
    return saved;
  }

  /** Tries a chain of moves that begins by taking out t1-t2. Returns the length saved. */
  private improveEdge(t1: number, t2: number): number {
    const { tour, move, touched } = this;
    if (tour.isFixed(t1, t2)) return 0;
    const checkpoint = tour.checkpoint();
    touched.size = 0;
    let found = move.find(t1, t2, this.candidates.weight(t1, t2));
    for (let depth = 1; found && (move.saving > 0 || depth < MAX_CHAIN); depth++) {
      move.apply();
      touched.push(move.t2);
      touched.push(move.t3);
      touched.push(move.t4);
      touched.push(move.t5);
      touched.push(move.t6);
      if (move.saving > 0) {
        this.markPending(t1);
        for (let index = 0; index < touched.size; index++) this.markPending(touched.items[index]);
        return move.saving;
      }
      found = move.find(t1, move.t6, move.openGain);
    }
    tour.rollBack(checkpoint);
    return 0;
  }

  /**
   * A double bridge among four stops that lie close together: a change that no chain of moves
   * can simply undo. Returns the length added, or nothing if the four stops did not suit.
   */
  private kick(): number | undefined {
    const { tour } = this;
    const { distances } = this.search;
    const picks = [Math.floor(this.random() * tour.end)];
    while (picks.length < 4) picks.push(this.wander(picks[picks.length - 1]));
    const [a, b, c, d] = picks.sort((x, y) => tour.place[x] - tour.place[y]);
    if (a === b || b === c || c === d) return undefined;
    const [a2, b2, c2, d2] = picks.map((stop) => tour.after(stop, 1));
    if (tour.isFixed(a, a2) || tour.isFixed(b, b2) || tour.isFixed(c, c2) || tour.isFixed(d, d2))
      return undefined;
    const removed =
      distances.between(a, a2) +
      distances.between(b, b2) +
      distances.between(c, c2) +
      distances.between(d, d2);
    const limit = removed * 1.5;
    const lengths = [
      distances.between(a, c2, limit),
      distances.between(d, b2, limit),
      distances.between(c, a2, limit),
      distances.between(b, d2, limit),
    ];
    if (Math.max(...lengths) >= limit) return undefined;
    tour.flip(a, a2, d, d2);
    tour.flip(a, d, c2, c);
    tour.flip(d, c, b2, b);
    tour.flip(c, b, a2, d2);
    for (const stop of [a, a2, b, b2, c, c2, d, d2]) this.markPending(stop);
    return lengths[0] + lengths[1] + lengths[2] + lengths[3] - removed;
  }

  private wander(from: number): number {
    const { width, stops } = this.neighbours;
    let stop = from;
    for (let steps = 1 + Math.floor(this.random() * 3); steps > 0; steps--) {
      stop = stops[stop * width + Math.floor(this.random() * Math.min(width, 8))];
    }
    return stop;
  }
}
