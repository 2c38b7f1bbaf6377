import { coinCells, counted, formatCount, printable } from "@mazekit/core";
import { describeEnding, describeIgnored } from "@mazekit/scoremaze";
import type { Maze, Solution } from "@mazekit/types";
import { coinStates, isRunOver, type View } from "./view.js";

/** `names` are those of the maze and of any moves. */
export function titleOf(names: string[]): string {
  return printable(names.join(" · "));
}

export function describeMaze(maze: Maze): string {
  const size = `${formatCount(maze.width)} × ${formatCount(maze.height)}`;
  return `${size} · ${counted(coinCells(maze).length, "coin")}`;
}

export function describeTally(moves: number, coins: number): string {
  return `${counted(moves, "move")}, ${counted(coins, "coin")}`;
}

/** Only a proven route is called the best. */
export function nameOfBest({ optimal }: Solution): string {
  return optimal ? "Best route" : "Best route found";
}

export function describeSolution({ moves, coins, optimal, upperBound }: Solution): string {
  const proof = optimal ? "proven best" : `no route beats ${formatCount(upperBound)}`;
  return `${describeTally(moves.length, coins)}; ${proof}`;
}

/** How the run ended, once the scene has got there. */
export function describeOutcome(view: View): string | undefined {
  if (!isRunOver(view)) return undefined;
  const { maze, run } = view.scene;
  return [describeEnding(maze, run), describeIgnored(run)].filter(Boolean).join(" ");
}

/** What the run lost to the best route. */
export function describeLoss(view: View): string | undefined {
  const { scene, best } = view;
  if (!best || !isRunOver(view)) return undefined;
  const lost = best.solution.score - scene.game.score;
  const name = nameOfBest(best.solution).toLowerCase();
  if (lost === 0) return `This route scores as much as the ${name}.`;
  if (lost < 0) return `This route beats the ${name} by ${counted(-lost, "point")}.`;
  const stateOf = coinStates(view);
  const missed = coinCells(scene.maze).filter((coin) => stateOf(coin) === "missed").length;
  const coins = missed > 0 ? ` and misses ${counted(missed, "coin")}` : "";
  return `This route loses ${counted(lost, "point")} to the ${name}${coins}.`;
}
