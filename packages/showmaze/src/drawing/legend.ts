import { coinCells } from "@mazekit/core";
import { nameOfBest } from "../captions.js";
import { type CoinState, coinStates, type View } from "../view.js";
import { CLOSE_UP_CELL } from "./board.js";
import { coinMarks, fatalMark, finishMark, playerMark, startMark } from "./marks.js";
import type { Shape } from "./shapes.js";
import type { Theme } from "./theme.js";

/** The side of the square that a symbol fits in. */
export const SYMBOL_SIZE = 24;

export interface LegendEntry {
  label: string;
  symbol(centre: [x: number, y: number]): Shape[];
}

const COIN_LABELS: Record<CoinState, string> = {
  waiting: "Coin",
  taken: "Coin taken",
  missed: "Coin missed",
};

/** An entry for each thing that shows when cells are `cell` pixels wide, and for nothing else. */
export function legendOf(view: View, cell: number, theme: Theme): LegendEntry[] {
  const { scene, best } = view;
  const mark = (label: string, draw: typeof playerMark): LegendEntry => ({
    label,
    symbol: (centre) => draw(centre, SYMBOL_SIZE, theme),
  });
  const line = (label: string, colour: string): LegendEntry => ({
    label,
    symbol: ([x, y]) => [{ kind: "lines", segments: [x - 9, y, x + 9, y], width: 5, colour }],
  });
  const coin = (state: CoinState): LegendEntry => ({
    label: COIN_LABELS[state],
    symbol: (centre) => coinMarks(state, centre, SYMBOL_SIZE, theme),
  });
  const states = new Set(coinCells(scene.maze).map(coinStates(view)));
  const hasTrail = scene.moves.length > 0;
  return [
    mark("Player", playerMark),
    hasTrail && line("This route", theme.trail),
    best && line(nameOfBest(best.solution), theme.best),
    best && hasTrail && cell < CLOSE_UP_CELL && line("Both", theme.shared),
    ...(["waiting", "taken", "missed"] as const).filter((state) => states.has(state)).map(coin),
    scene.game.cell !== scene.maze.start && mark("Start", startMark),
    scene.game.cell !== scene.maze.finish && mark("Finish", finishMark),
    scene.fatalMove && mark("Fatal move", fatalMark),
  ].filter((entry) => typeof entry === "object");
}
