// Walls and routes as plain squares, for when a cell is a few pixels or less.
import { columnOf, columnsOf, rowOf, WALL } from "@mazekit/core";
import type { Maze } from "@mazekit/types";
import type { Scene } from "../scene.js";
import type { View } from "../view.js";
import { type Camera, coinsIn, type Region } from "./camera.js";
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

/** A region of a maze, cut into squares of `block` by `block` cells. */
interface Squares extends Region {
  block: number;
  columns: number;
  count: number;
}

function squaresOver(region: Region, block: number): Squares {
  // Blocks keep their places while the view pans, or the picture would shimmer.
  const left = region.left - (region.left % block);
  const top = region.top - (region.top % block);
  const columns = Math.ceil((region.right - left) / block);
  return {
    ...region,
    left,
    top,
    block,
    columns,
    count: columns * Math.ceil((region.bottom - top) / block),
  };
}

/** For each square, the sum of `weights[value]` over its cells' values. */
function sumBySquare(
  maze: Maze,
  values: Uint8Array,
  weights: Uint8Array,
  squares: Squares,
): Uint32Array {
  const { left, top, right, bottom, block, columns } = squares;
  const sums = new Uint32Array(squares.count);
  const across = Int32Array.from({ length: right - left }, (_, at) => Math.floor(at / block));
  for (let row = top; row < bottom; row++) {
    const firstCell = row * columnsOf(maze) + left;
    const firstSquare = Math.floor((row - top) / block) * columns;
    for (let at = 0; at < across.length; at++) {
      sums[firstSquare + across[at]] += weights[values[firstCell + at]];
    }
  }
  return sums;
}

const IS_WALL = Uint8Array.from({ length: 256 }, (_, tile) => Number(tile === WALL));
const IS_WALKED = Uint8Array.from({ length: 256 }, (_, exits) => Number(exits > 0));

/** The walls and the best route do not change during a replay, so their last sums are kept. */
const lastSums = new WeakMap<Uint8Array, { key: string; sums: Uint32Array }>();

function keptSums(
  maze: Maze,
  values: Uint8Array,
  weights: Uint8Array,
  squares: Squares,
): Uint32Array {
  const key = JSON.stringify(squares);
  const last = lastSums.get(values);
  const sums = last?.key === key ? last.sums : sumBySquare(maze, values, weights, squares);
  lastSums.set(values, { key, sums });
  return sums;
}

/** One square stands for `block` by `block` cells. A route through any of them colours it. */
export function overview(
  { scene, best }: View,
  camera: Camera,
  block: number,
  theme: Theme,
): Mosaic {
  const { maze } = scene;
  const squares = squaresOver(camera.region, block);
  const { left, top, columns, count } = squares;
  const walls = keptSums(maze, maze.tiles, IS_WALL, squares);
  const onBest = best && keptSums(maze, best.scene.trail, IS_WALKED, squares);
  const onTrail = sumBySquare(maze, scene.trail, IS_WALKED, squares);
  const inks = new Uint8Array(count);
  const routes = new Uint8Array(count);
  const shadePerWall = SHADES / block ** 2;
  for (let square = 0; square < count; square++) {
    // Storing a byte drops the fraction, so this rounds.
    inks[square] = walls[square] * shadePerWall + 0.5;
    routes[square] = (onTrail[square] ? ON_TRAIL : 0) | (onBest?.[square] ? ON_BEST : 0);
  }
  for (const coin of coinsIn(maze, squares)) {
    const row = Math.floor((rowOf(maze, coin) - top) / block);
    const column = Math.floor((columnOf(maze, coin) - left) / block);
    if (scene.game.hasCoin(coin)) inks[row * columns + column] = COIN_INK;
  }
  const side = camera.cell * block;
  const wide = widen(
    routes,
    columns,
    spreadOf(best ? [scene, best.scene] : [scene], camera.cell, side),
  );
  for (let square = 0; square < count; square++) {
    if (wide[square]) inks[square] = COIN_INK + wide[square];
  }
  const [x, y] = [camera.x + left * camera.cell, camera.y + top * camera.cell];
  return { kind: "mosaic", x, y, side, columns, inks, palette: paletteOf(theme) };
}
