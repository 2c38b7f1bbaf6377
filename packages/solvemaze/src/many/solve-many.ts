import { Game } from "@mazekit/core";
import type { Move } from "@mazekit/types";
import { type Budget, isSpent, shareOf } from "../budget.js";
import type { Errand, Plan } from "../errand.js";
import { heldKarp, MAX_EXACT_STOPS } from "../held-karp.js";
import type { SolveProgress } from "../solve.js";
import { alphaCandidates } from "./bound/alpha-nearness.js";
import { ascend, certify } from "./bound/ascent.js";
import { OneTree } from "./bound/one-tree.js";
import type { LoadHighs } from "./exact/highs.js";
import { Search } from "./search.js";
import { LocalSearch } from "./tour/local-search.js";
import { nearestFirst } from "./tour/nearest-first.js";
import { prune } from "./tour/prune.js";
import { writeRoute } from "./write-route.js";

export interface ManyOptions {
  budget: Budget;
  onProgress?: (progress: SolveProgress) => void;
  exactStops?: number;
}

export async function solveMany(
  errand: Errand,
  options: ManyOptions,
  _loadHighs?: LoadHighs,
): Promise<Plan> {
  return solveManySync(errand, options);
}

export function solveManySync(
  errand: Errand,
  { budget, exactStops = MAX_EXACT_STOPS }: ManyOptions,
): Plan {
  const search = new Search(errand);
  const { count, prizes, exitCosts } = search.stops;
  if (count <= Math.max(exactStops, 2) + 1) {
    const all = Array.from(prizes.keys());
    const lengths = all.map((a) => Int32Array.from(all, (b) => search.distances.between(a, b)));
    const { order } = heldKarp({
      prizes: [...prizes],
      lengths,
      exits: [...exitCosts].map((cost) => -cost),
    });
    search.offer(Int32Array.from(order));
    search.bound = search.cost;
    return planOf(errand, search);
  }
  const first = nearestFirst(search);
  search.offer(prune(search, first));
  const graph = new OneTree(search);
  const penalties = new Float64Array(count);
  search.tree.each((a, b, length) => graph.addEdge(a, b, length));
  search.raiseBound(graph.relax(penalties).bound);
  const neighbours =
    count < 60_000 * budget.secondsLeft() ? search.distances.findNeighbours(12, budget) : undefined;
  if (neighbours) {
    for (let stop = 0; stop < count; stop++) {
      for (let k = 0; k < Math.min(6, neighbours.width); k++) {
        const other = neighbours.stops[stop * neighbours.width + k];
        graph.addEdge(stop, other, search.distances.between(stop, other));
      }
    }
    const local = new LocalSearch(
      search,
      first,
      neighbours,
      alphaCandidates(search, graph, penalties),
    );
    local.improveAll(shareOf(budget, 0.2));
    const rounds = 3;
    const ascentBudget = shareOf(budget, 0.4);
    const step = (round: number): number => 3 * (0.05 / 3) ** (round / rounds);
    for (let round = 0; round < rounds && !search.isClosed && !isSpent(ascentBudget); round++) {
      const route = local.tour.route();
      for (let index = 1; index < count; index++)
        graph.addEdge(
          route[index - 1],
          route[index],
          search.distances.between(route[index - 1], route[index]),
        );
      ascend(
        search,
        graph,
        penalties,
        { iterations: 300, firstStep: step(round), lastStep: step(round + 1) },
        shareOf(ascentBudget, 1 / (rounds - round)),
      );
      certify(search, graph, penalties);
    }
    local.guideBy(alphaCandidates(search, graph, penalties));
    local.improveAll(budget);
    if (!search.isClosed) local.iterate(count * 300, budget);
  }
  return planOf(errand, search);
}

function planOf(errand: Errand, search: Search): Plan {
  const moves = writeRoute(search);
  const game = new Game(errand.maze);
  for (let index = 0; index < moves.length; index++) game.step(moves[index] as Move);
  const profitBound = search.stops.ceiling - search.bound;
  return { moves, coins: game.coins, reachesGoal: game.cell === errand.goal, profitBound };
}
