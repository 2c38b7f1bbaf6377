import { neighbour } from "@mazekit/core";
import type { Move } from "@mazekit/types";
import { type CoinState, coinStates, type View } from "../view.js";
import { type Camera, centreOf, coinsIn } from "./camera.js";
import { closeUp, HEADING } from "./close-up.js";
import { arrivalMark, coinMarks, fatalMark, finishMark, playerMark, startMark } from "./marks.js";
import { overview } from "./overview.js";
import type { Shape } from "./shapes.js";
import type { Theme } from "./theme.js";

/** The smallest cell, in pixels, that is drawn in detail. */
export const CLOSE_UP_CELL = 7;
/** Marks stay this large however small the cells get... */
const LEAST_MARK = 24;
/** ...but coins shrink to keep within this share of the maze. */
const MOST_COIN_COVER = 0.06;

function coins(view: View, camera: Camera, theme: Theme): Shape[] {
  const { maze } = view.scene;
  const cells = coinsIn(maze, camera.region);
  const { left, top, right, bottom } = camera.region;
  const [width, height] = [right - left, bottom - top].map((cells) => cells * camera.cell);
  const area = (width + LEAST_MARK) * (height + LEAST_MARK);
  const affordable = Math.sqrt((MOST_COIN_COVER * area) / cells.length);
  const size = Math.max(camera.cell, Math.min(LEAST_MARK, affordable));
  // The overview has these already, as squares.
  if (size < CLOSE_UP_CELL) return [];
  const stateOf = coinStates(view);
  const centres: Record<CoinState, number[]> = { taken: [], waiting: [], missed: [] };
  for (const cell of cells) centres[stateOf(cell)].push(...centreOf(maze, camera, cell));
  return Object.entries(centres).flatMap(([state, points]) =>
    coinMarks(state as CoinState, points, size, theme),
  );
}

function hintDots({ scene, hint = "" }: View, camera: Camera, theme: Theme): Shape {
  const centres: number[] = [];
  let cell = scene.game.cell;
  for (const move of hint) {
    cell = neighbour(scene.maze, cell, move as Move);
    centres.push(...centreOf(scene.maze, camera, cell));
  }
  return {
    kind: "circles",
    centres,
    radius: Math.max(2, camera.cell * 0.13),
    colour: theme.finish,
  };
}

/** The maze and all that is on it. `pixelRatio` is how many real pixels make one of the camera's. */
export function drawBoard(view: View, camera: Camera, theme: Theme, pixelRatio: number): Shape[] {
  const { maze, game, fatalMove } = view.scene;
  const block = Math.max(1, Math.round(1 / (camera.cell * pixelRatio)));
  const size = Math.max(camera.cell, LEAST_MARK);
  const [x, y] = centreOf(maze, camera, game.cell);
  const [dx, dy] = fatalMove ? HEADING[fatalMove] : [0, 0];
  return [
    ...(camera.cell >= CLOSE_UP_CELL
      ? closeUp(view, camera, theme)
      : [overview(view, camera, block, theme)]),
    ...startMark(centreOf(maze, camera, maze.start), size, theme),
    ...finishMark(centreOf(maze, camera, maze.finish), size, theme),
    ...coins(view, camera, theme),
    hintDots(view, camera, theme),
    ...(game.cell === maze.finish ? arrivalMark : playerMark)([x, y], size, theme),
    ...(fatalMove ? fatalMark([x + dx * size * 0.75, y + dy * size * 0.75], size, theme) : []),
  ];
}
