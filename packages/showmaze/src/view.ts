import type { Cell, Maze, Solution } from "@mazekit/types";
import { Scene } from "./scene.js";

/** The solver's route, played to its end. */
export interface BestRoute {
  solution: Solution;
  scene: Scene;
}

/** Everything that a renderer shows. */
export interface View {
  scene: Scene;
  best?: BestRoute;
  /** The moves that a hint suggests, from where the player stands. */
  hint?: string;
  /** The moves are being made by hand, so the last one so far need not be the last. */
  byHand?: boolean;
}

export function bestRoute(maze: Maze, solution: Solution): BestRoute {
  return { solution, scene: new Scene(maze, solution.moves).seekEnd() };
}

/** Whether there is a finished run to judge, rather than a bare maze or a game under way. */
export function isRunOver({ scene, byHand }: View): boolean {
  return scene.atEnd && (!byHand || scene.ending !== undefined);
}

export type CoinState = "waiting" | "taken" | "missed";

/** Tells what has become of each coin. Only a run that ends below the best has missed any. */
export function coinStates(view: View): (coin: Cell) => CoinState {
  const { game } = view.scene;
  const fellShort = view.best && isRunOver(view) && game.score < view.best.solution.score;
  const best = fellShort ? view.best?.scene.game : undefined;
  return (coin) => {
    if (!game.hasCoin(coin)) return "taken";
    return best && !best.hasCoin(coin) ? "missed" : "waiting";
  };
}
