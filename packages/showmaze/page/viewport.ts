import { columnsOf, rowsOf } from "@mazekit/core";
import type { Cell, Maze } from "@mazekit/types";
import { type Selection, select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { CLOSE_UP_CELL } from "../src/drawing/board.js";
import { type Camera, centreOf } from "../src/drawing/camera.js";
import { sizeOf } from "./canvas.js";

// In pixels.
const PADDING = 14;
const LARGEST_FITTED_CELL = 72;
const LARGEST_CELL = 160;
const PLAYING_CELL = 28;

/** Pan and zoom over a maze. The zoom's scale is the side of a cell. */
export class Viewport {
  private readonly canvas: HTMLCanvasElement;
  private readonly selection: Selection<HTMLCanvasElement, unknown, null, undefined>;
  private readonly zoom = zoom<HTMLCanvasElement, unknown>();
  private readonly maze: () => Maze;
  /** Whether the whole maze is fitted, and so should be fitted again after a resize. */
  private fitted = true;

  constructor(canvas: HTMLCanvasElement, maze: () => Maze, onChange: () => void) {
    this.canvas = canvas;
    this.maze = maze;
    this.selection = select(canvas).call(this.zoom);
    this.zoom.on("zoom", () => {
      this.fitted = false;
      onChange();
    });
    new ResizeObserver(() => (this.fitted ? this.fit() : onChange())).observe(canvas);
  }

  get camera(): Camera {
    const { x, y, k: cell } = zoomTransform(this.canvas);
    const [width, height] = sizeOf(this.canvas);
    // Two cells to spare, so that strokes run on past the edge.
    const span = (origin: number, length: number, cells: number): number[] =>
      [Math.floor(-origin / cell) - 2, Math.ceil((length - origin) / cell) + 2].map((edge) =>
        Math.max(0, Math.min(cells, edge)),
      );
    const [left, right] = span(x, width, columnsOf(this.maze()));
    const [top, bottom] = span(y, height, rowsOf(this.maze()));
    return { x, y, cell, region: { left, top, right, bottom } };
  }

  fit(): void {
    const [width, height] = sizeOf(this.canvas).map((length) => Math.max(length, 4 * PADDING));
    const [columns, rows] = [columnsOf(this.maze()), rowsOf(this.maze())];
    const cell = Math.min(
      LARGEST_FITTED_CELL,
      (width - 2 * PADDING) / columns,
      (height - 2 * PADDING) / rows,
    );
    const corner = zoomIdentity.translate((width - columns * cell) / 2, (height - rows * cell) / 2);
    this.zoom.scaleExtent([cell / 2, LARGEST_CELL]).transform(this.selection, corner.scale(cell));
    this.fitted = true;
  }

  zoomBy(factor: number): void {
    this.zoom.scaleBy(this.selection, factor);
  }

  /** Centres a cell, close enough to play. */
  goTo(cell: Cell): void {
    this.zoom.scaleTo(this.selection, Math.max(this.camera.cell, PLAYING_CELL));
    const { camera } = this;
    const [x, y] = centreOf(this.maze(), { ...camera, x: 0, y: 0, cell: 1 }, cell);
    this.zoom.translateTo(this.selection, x, y);
  }

  /** Pans just enough to keep a cell away from the edges. `playing` also wants it large enough. */
  follow(cell: Cell, playing: boolean): void {
    if (playing && this.camera.cell < CLOSE_UP_CELL) this.goTo(cell);
    if (this.fitted) return;
    const { camera } = this;
    const size = sizeOf(this.canvas);
    const [dx, dy] = centreOf(this.maze(), camera, cell).map(
      (at, axis) => Math.max(size[axis] * 0.2, Math.min(size[axis] * 0.8, at)) - at,
    );
    if (dx || dy) this.zoom.translateBy(this.selection, dx / camera.cell, dy / camera.cell);
  }
}
