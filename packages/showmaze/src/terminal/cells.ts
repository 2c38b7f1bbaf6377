// A cell is two characters wide, which looks square. Everything has its own character, so the
// maze reads the same without colour.
import { COIN, MOVES, neighbour, WALL } from "@mazekit/core";
import type { Cell, Move } from "@mazekit/types";
import type { ChalkInstance } from "chalk";
import { EXIT, joins, type Trail } from "../scene.js";
import { coinStates, type View } from "../view.js";

export type Paint = (text: string) => string;
export type Role = "wall" | "player" | "trail" | "best" | "coin" | "finish" | "fatal" | "quiet";

/** Mid tones, which show on a light terminal and on a dark one. */
export function paintsOf(colours: ChalkInstance): Record<Role, Paint> {
  const tone = (code: number, basic: Paint): Paint =>
    colours.level > 1 ? colours.ansi256(code) : basic;
  return {
    wall: tone(60, colours.gray),
    // A pale ground makes the one small diamond easy to find on a full screen.
    player: colours.level > 1 ? colours.bgAnsi256(195).ansi256(21) : colours.bold.blueBright,
    trail: tone(33, colours.blueBright),
    best: tone(202, colours.magenta),
    coin: tone(178, colours.yellow),
    finish: tone(35, colours.green),
    fatal: (text) => colours.bold(tone(197, colours.red)(text)),
    quiet: tone(244, colours.dim),
  };
}

export const SYMBOLS = {
  player: "◆",
  waiting: "●",
  taken: "○",
  missed: "◉",
  finish: "⚑",
  fatal: "╳",
  trail: "━",
  best: "═",
} as const;

// Indexed by the bits of EXIT.
const TRAIL_LINES = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";
const BEST_LINES = " ║║║═╝╗╣═╚╔╠═╩╦╬";
const HINT_ARROWS: Record<Move, string> = { U: "↑", D: "↓", L: "←", R: "→" };

/** A character and the role that colours it. */
export type Glyph = [character: string, role?: Role];

/** Gives the two characters of any cell. The best route shows where the trail does not cover it. */
export function cellGlyphs(view: View): (cell: Cell) => [Glyph, Glyph] {
  const { scene, best, hint = "" } = view;
  const { maze, game, fatalMove } = scene;
  const stateOf = coinStates(view);
  const wallHit = fatalMove && neighbour(maze, game.cell, fatalMove);
  const hints = new Map<Cell, Move>();
  let ahead = game.cell;
  for (const move of hint as Iterable<Move>) {
    ahead = neighbour(maze, ahead, move);
    if (!hints.has(ahead)) hints.set(ahead, move);
  }
  const linksOf = (trail: Trail | undefined, cell: Cell): number =>
    trail
      ? MOVES.reduce((links, move) => links | (joins(maze, trail, cell, move) ? EXIT[move] : 0), 0)
      : 0;

  const centre = (cell: Cell, links: number, bestLinks: number): Glyph => {
    if (cell === game.cell) return [SYMBOLS.player, "player"];
    if (cell === maze.finish) return [SYMBOLS.finish, "finish"];
    if (maze.tiles[cell] === COIN) {
      const state = stateOf(cell);
      return [SYMBOLS[state], state === "missed" ? "fatal" : "coin"];
    }
    const advice = hints.get(cell);
    if (advice) return [HINT_ARROWS[advice], "finish"];
    if (links) return [TRAIL_LINES[links], "trail"];
    return bestLinks ? [BEST_LINES[bestLinks], "best"] : [" "];
  };
  const side = (cell: Cell, links: number, bestLinks: number): Glyph => {
    // A move off the grid has no cell of its own to be marked on.
    if (cell === game.cell && wallHit === -1) return [SYMBOLS.fatal, "fatal"];
    if (links & EXIT.R) return [SYMBOLS.trail, "trail"];
    return bestLinks & EXIT.R ? [SYMBOLS.best, "best"] : [" "];
  };

  return (cell) => {
    if (maze.tiles[cell] === WALL) {
      const glyph: Glyph = cell === wallHit ? [SYMBOLS.fatal, "fatal"] : ["█", "wall"];
      return [glyph, glyph];
    }
    const links = [linksOf(scene.trail, cell), linksOf(best?.scene.trail, cell)] as const;
    return [centre(cell, ...links), side(cell, ...links)];
  };
}
