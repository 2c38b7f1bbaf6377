import { fillDeadEnds } from "../dead-ends.js";
import type { Errand } from "../errand.js";
import { createField, type Field } from "../field.js";
import { voronoiTree } from "./bound/voronoi-tree.js";
import { type Branches, foldBranches } from "./branches.js";
import { Distances } from "./distances.js";
import type { Edges } from "./edges.js";
import { Flood } from "./flood.js";
import { findStops, START, type Stops } from "./stops.js";
import { sureStops } from "./sure-stops.js";

/** What all the stages share: the reduced maze, the best route so far, and the bound on all routes. */
export class Search {
  readonly field: Field;
  readonly branches: Branches;
  readonly flood: Flood;
  readonly stops: Stops;
  readonly distances: Distances;
  /** A minimum spanning tree of the stops. */
  readonly tree: Edges;
  /** 1 for each stop that need never be skipped. */
  readonly sure: Uint8Array;
  /** The stops of the best route, from the start. */
  route: Int32Array = Int32Array.of(START);
  cost: number;
  /** No route costs less. */
  bound = 0;
  /** What every route's cost leaves when divided by two, if that is the same for all. */
  private readonly parity: number | undefined;

  constructor(errand: Errand) {
    this.field = createField(errand);
    fillDeadEnds(this.field);
    this.branches = foldBranches(this.field, errand);
    this.flood = new Flood(this.field);
    this.stops = findStops(this.field, this.branches, this.flood);
    this.distances = new Distances(this.field, this.stops);
    this.tree = voronoiTree(this.field, this.stops, this.flood, new Float64Array(this.stops.count));
    this.tree.each((a, b, length) => this.distances.learn(a, b, length));
    this.sure = sureStops(this.stops, this.tree);
    this.parity = this.findParity();
    // Visiting no stop is a route too. Having it here lets the bounds ignore it.
    this.cost = this.costOf(this.route);
  }

  get isClosed(): boolean {
    return this.bound >= this.cost;
  }

  offer(route: Int32Array): void {
    const cost = this.costOf(route);
    if (cost >= this.cost) return;
    this.route = route;
    this.cost = cost;
  }

  /** The least cost that a route can have, given that it costs at least `bound`. */
  roundUp(bound: number): number {
    const whole = Math.ceil(bound);
    return this.parity === undefined ? whole : whole + ((whole + this.parity) & 1);
  }

  raiseBound(bound: number): void {
    this.bound = Math.min(this.cost, Math.max(this.bound, this.roundUp(bound)));
  }

  private costOf(route: Int32Array): number {
    const { prizes, exitCosts } = this.stops;
    let cost = prizes.reduce((sum, prize) => sum + prize) + exitCosts[route[route.length - 1]];
    route.forEach((stop, index) => {
      cost += (index > 0 ? this.distances.between(route[index - 1], stop) : 0) - prizes[stop];
    });
    return cost;
  }

  /** Colour the grid as a chessboard: every move changes colour, so a walk's ends fix its parity. */
  private findParity(): number | undefined {
    const { cells, prizes, exitCosts } = this.stops;
    const { stride } = this.field;
    const colour = (stop: number): number =>
      Math.floor(cells[stop] / stride) + (cells[stop] % stride);
    const parityVia = (last: number): number =>
      (colour(START) + colour(last) + exitCosts[last]) & 1;
    const isFixed = this.sure.every(
      (sure, stop) => parityVia(stop) === parityVia(START) && (sure || prizes[stop] % 2 === 0),
    );
    return isFixed ? parityVia(START) : undefined;
  }
}
