import {
  coinCells,
  columnOf,
  columnsOf,
  describeCell,
  formatCount,
  printable,
  rowOf,
  rowsOf,
} from "@mazekit/core";
import type { ChalkInstance } from "chalk";
import wrapAnsi from "wrap-ansi";
import { describeMaze, titleOf } from "../captions.js";
import type { Region } from "../drawing/camera.js";
import type { Session } from "../session.js";
import { paintsOf, SYMBOLS } from "./cells.js";
import { describeBest, mazeLines } from "./frame.js";

export interface WindowSize {
  columns: number;
  rows: number;
}

/** Below this many rows, the title, legend and keys give way to the maze. */
const ROOMY_ROWS = 16;
/** Rows kept for remarks, so that the maze stays put when one appears. */
const REMARK_ROWS = 2;
/** With this many rows to spare, the maze gets a blank line above and below. */
const SPARE_ROWS = 3;

/** The first cell in view along one axis. It moves only when the player nears an edge. */
function follow(first: number, player: number, visible: number, total: number): number {
  const margin = Math.floor(visible / 3);
  const near = Math.max(player + margin + 1 - visible, Math.min(first, player - margin));
  return Math.max(0, Math.min(near, total - visible));
}

/** Packs items into as few lines as the width allows, never splitting one that fits a line. */
function pack(items: string[], columns: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const longer = `${lines.at(-1)}  ${item}`;
    if (lines.length > 0 && wrap(longer, columns).length === 1) lines.splice(-1, 1, longer);
    else lines.push(...wrap(item, columns));
  }
  return lines;
}

function wrap(text: string, columns: number): string[] {
  return wrapAnsi(text, columns, { hard: true }).split("\n");
}

/** Draws a session to fill a terminal, with a view that follows the player. */
export class TerminalScreen {
  private readonly session: Session;
  private readonly colours: ChalkInstance;
  private readonly heading: string[];
  private readonly coins: number;
  private left = 0;
  private top = 0;

  constructor(session: Session, names: string[], colours: ChalkInstance) {
    const { maze } = session.scene;
    this.session = session;
    this.colours = colours;
    this.heading = [colours.bold(titleOf(names)), paintsOf(colours).quiet(describeMaze(maze))];
    this.coins = coinCells(maze).length;
  }

  /** `notice` takes the place of the session's remarks. */
  draw({ columns, rows }: WindowSize, notice?: string): string[] {
    const roomy = rows >= ROOMY_ROWS && columns >= 40;
    const remarks = wrap(notice ? printable(notice) : this.session.remarks.join(" "), columns);
    while (roomy && remarks.length < REMARK_ROWS) remarks.push("");
    const above = [
      ...(roomy ? pack(this.heading, columns).slice(0, 1) : []),
      ...pack([...this.status(), ...(roomy ? [] : ["q quit"])], columns),
    ];
    const below = roomy
      ? [...remarks, ...pack(this.legend(), columns), ...pack(this.keys(), columns)]
      : remarks;
    const region = this.regionFor(Math.floor(columns / 2), rows - above.length - below.length);
    const maze = mazeLines(this.session.view, region, this.colours);
    const gap = above.length + maze.length + below.length + SPARE_ROWS <= rows ? [""] : [];
    return [...above, ...gap, ...maze, ...gap, ...below].slice(0, rows);
  }

  private regionFor(mostColumns: number, mostRows: number): Region {
    const { maze, game } = this.session.scene;
    const across = Math.max(1, Math.min(mostColumns, columnsOf(maze)));
    const down = Math.max(1, Math.min(mostRows, rowsOf(maze)));
    this.left = follow(this.left, columnOf(maze, game.cell), across, columnsOf(maze));
    this.top = follow(this.top, rowOf(maze, game.cell), down, rowsOf(maze));
    return { left: this.left, top: this.top, right: this.left + across, bottom: this.top + down };
  }

  private status(): string[] {
    const { scene, mode } = this.session;
    const { game } = scene;
    const paints = paintsOf(this.colours);
    const total = mode === "replay" ? `/${formatCount(scene.run.moves)}` : "";
    return [
      this.colours.bold(paints.trail(`Score ${formatCount(game.score)}`)),
      `Moves ${formatCount(game.moves)}${total}`,
      `Coins ${formatCount(game.coins)}/${formatCount(this.coins)}`,
      paints.quiet(describeCell(scene.maze, game.cell)),
    ];
  }

  private legend(): string[] {
    const { best } = this.session.view;
    const paints = paintsOf(this.colours);
    return [
      `${paints.player(SYMBOLS.player)} player`,
      `${paints.trail(SYMBOLS.trail)} trail`,
      `${paints.coin(SYMBOLS.waiting)} coin`,
      `${paints.coin(SYMBOLS.taken)} taken`,
      ...(best ? [`${paints.fatal(SYMBOLS.missed)} missed`] : []),
      `${paints.finish(SYMBOLS.finish)} finish`,
      ...(best ? [`${paints.best(SYMBOLS.best)} ${describeBest(best)}`] : []),
    ];
  }

  private keys(): string[] {
    const { mode, hasReplay, playing, speed } = this.session;
    const keys =
      mode === "replay"
        ? [
            playing ? "space pause" : "space play",
            "←→ step",
            `↑↓ ${formatCount(speed)}/s`,
            "r restart",
            "b best",
            "p play on",
          ]
        : ["←↑↓→ move", "u undo", "r restart", "? hint", "b best", "f save"];
    if (mode === "play" && hasReplay) keys.push("p replay");
    const { quiet } = paintsOf(this.colours);
    return [...keys, "q quit"].map((entry) =>
      entry.replace(/(\S+) (.*)/, (_, key, effect) => `${this.colours.bold(key)} ${quiet(effect)}`),
    );
  }
}
