// Draws an Arrows game: its board as buttons, and the boards so far as a small picture.
import type { ArrowsGame, Move } from "@mazekit/arrows-solver";
import type { Shape } from "../src/drawing/shapes.js";
import { paint } from "./canvas.js";
import { byId } from "./dom.js";
import { currentTheme } from "./theme.js";

const NAMES: Record<string, string> = { r: "red", b: "blue", s: "space" };
const MOST_ACROSS = 25;
const MOST_PATH_ROWS = 60;
const PATH_WIDTH = 820;

function buttons(): HTMLButtonElement[] {
  return [...byId("arrows-board").querySelectorAll("button")];
}

export function setUpBoard(cells: number, onPick: (cell: number) => void): void {
  const board = byId("arrows-board");
  board.style.setProperty("--across", String(Math.ceil(cells / Math.ceil(cells / MOST_ACROSS))));
  const button =
    '<button type="button"><svg aria-hidden="true"><use href="#i-arrow"/></svg></button>';
  board.innerHTML = button.repeat(cells);
  for (const [cell, element] of buttons().entries()) element.onclick = () => onPick(cell);
}

export function showBoard(game: ArrowsGame, hinted?: number): void {
  const movable = new Set(game.legalMoves.map(({ from }) => from));
  for (const [cell, button] of buttons().entries()) {
    button.dataset.cell = game.board[cell];
    button.ariaLabel = `Cell ${cell + 1}, ${NAMES[game.board[cell]]}`;
    button.ariaDisabled = String(!movable.has(cell));
    button.tabIndex = movable.has(cell) ? 0 : -1;
    button.classList.toggle("hinted", cell === hinted);
  }
  showPath(game.path.slice(-MOST_PATH_ROWS));
}

/** Carries the arrow that has just landed over from where it was. */
export function animateMove({ from, to }: Move): void {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  const [origin, landing] = [buttons()[from], buttons()[to]];
  const [dx, dy] = [origin.offsetLeft - landing.offsetLeft, origin.offsetTop - landing.offsetTop];
  const hop = Math.abs(to - from) > 1 ? landing.offsetHeight * 0.7 : 0;
  const translate = [`${dx}px ${dy}px`, `${dx / 2}px ${dy / 2 - hop}px`, "0 0"];
  landing.firstElementChild?.animate(
    { translate, zIndex: [1, 1] },
    { duration: 260, easing: "ease-in-out" },
  );
}

function showPath(boards: string[]): void {
  const theme = currentTheme();
  const cells = boards[0].length;
  const side = Math.min(14, PATH_WIDTH / cells);
  const colours = { r: theme.fatal, b: theme.trail, s: theme.farWall };
  const shapes = Object.entries(colours).map(([kind, colour]): Shape => {
    const centres = boards.flatMap((board, row) =>
      [...board].flatMap((cell, at) =>
        cell === kind ? [(at + 0.5) * side, (row + 0.5) * side] : [],
      ),
    );
    return { kind: "circles", centres, radius: side * (kind === "s" ? 0.15 : 0.42), colour };
  });
  const canvas = byId<HTMLCanvasElement>("arrows-path");
  canvas.style.width = `${cells * side}px`;
  paint(canvas, [cells * side, Math.max(1, boards.length * side)], shapes);
}
