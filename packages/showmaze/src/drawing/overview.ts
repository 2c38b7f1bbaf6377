// Walls and routes as plain squares, for when a cell is a few pixels or less.
import { COIN, columnsOf, WALL } from "@mazekit/core";
import type { Scene } from "../scene.js";
import type { View } from "../view.js";
import type { Camera } from "./camera.js";
import { type Mosaic, mix } from "./shapes.js";
import type { Theme } from "./theme.js";

// Inks 0 to SHADES run from open floor to solid wall. The routes' inks follow the coin's.
const SHADES = 4;
const COIN_INK = SHADES + 1;
const ON_TRAIL = 1;
const ON_BEST = 2;

/** A route is widened towards this many pixels, so that it shows from the back of a room... */
const ROUTE_PIXELS = 4;
/** ...unless it would then cover more than this share of the maze. */
const MOST_COVER = 0.12;

function paletteOf(theme: Theme): string[] {
  const shades = Array.from({ length: SHADES + 1 }, (_, shade) =>
    mix(theme.floor, theme.farWall, shade / SHADES),
  );
  return [...shades, theme.coin, theme.trail, theme.best, theme.shared];
}

/** How many squares a route spreads to each side. It is the same all through a replay. */
function spreadOf(scenes: Scene[], cell: number, side: number): number {
  const moves = Math.max(1, ...scenes.map((scene) => scene.moves.length));
  const affordable = (MOST_COVER * scenes[0].maze.tiles.length * cell) / moves;
  return Math.max(0, Math.floor((Math.min(ROUTE_PIXELS, affordable) / side - 0.5) / 2));
}

function widen(routes: Uint8Array, columns: number, spread: number): Uint8Array {
  if (spread === 0) return routes;
  const wide = new Uint8Array(routes.length);
  for (let square = 0; square < routes.length; square++) {
    if (routes[square] === 0) continue;
    const column = square % columns;
    const [left, right] = [Math.min(spread, column), Math.min(spread, columns - 1 - column)];
    for (let down = -spread; down <= spread; down++) {
      const middle = square + down * columns;
      if (middle < 0 || middle >= wide.length) continue;
      for (let at = middle - left; at <= middle + right; at++) wide[at] |= routes[square];
    }
  }
  return wide;
}

/** One square stands for `block` by `block` cells. A route through any of them colours it. */
export function overview(
  { scene, best }: View,
  camera: Camera,
  block: number,
  theme: Theme,
): Mosaic {
  const { maze, trail, game } = scene;
  const { tiles } = maze;
  const bestTrail = best?.scene.trail;
  const { right, bottom } = camera.region;
  // Blocks keep their places while the view pans, or the picture would shimmer.
  const left = camera.region.left - (camera.region.left % block);
  const top = camera.region.top - (camera.region.top % block);
  const columns = Math.ceil((right - left) / block);
  const inks = new Uint8Array(columns * Math.ceil((bottom - top) / block));
  const routes = new Uint8Array(inks.length);
  const walls = new Uint32Array(inks.length);
  for (let row = top; row < bottom; row++) {
    const rowStart = row * columnsOf(maze);
    let square = Math.floor((row - top) / block) * columns;
    for (let first = left; first < right; first += block, square++) {
      const end = rowStart + Math.min(first + block, right);
      for (let cell = rowStart + first; cell < end; cell++) {
        // Added without a test, whose outcome the processor could not predict in a maze.
        walls[square] += Number(tiles[cell] === WALL);
        if (tiles[cell] === COIN && game.hasCoin(cell)) inks[square] = COIN_INK;
        if (trail[cell]) routes[square] |= ON_TRAIL;
        if (bestTrail?.[cell]) routes[square] |= ON_BEST;
      }
    }
  }
  const side = camera.cell * block;
  const wide = widen(
    routes,
    columns,
    spreadOf(best ? [scene, best.scene] : [scene], camera.cell, side),
  );
  const shadePerWall = SHADES / block ** 2;
  for (let square = 0; square < inks.length; square++) {
    if (wide[square]) inks[square] = COIN_INK + wide[square];
    else inks[square] ||= Math.round(walls[square] * shadePerWall);
  }
  const [x, y] = [camera.x + left * camera.cell, camera.y + top * camera.cell];
  return { kind: "mosaic", x, y, side, columns, inks, palette: paletteOf(theme) };
}
