import { channelsOf, type Mosaic } from "../drawing/shapes.js";
import type { Contour } from "./font.js";

/** The rows of samples that smooth the edge of a filled figure, for each row of pixels. */
const SUBROWS = 5;

/** An RGB image with smoothed painting. Positions are multiplied by `scale` to give pixels. */
export class Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
  private readonly scale: number;

  constructor(width: number, height: number, scale: number, background: string) {
    this.width = width * scale;
    this.height = height * scale;
    this.scale = scale;
    this.data = new Uint8ClampedArray(this.width * this.height * 3);
    this.data.set(channelsOf(background));
    for (let filled = 3; filled < this.data.length; filled *= 2) {
      this.data.copyWithin(filled, 0, filled);
    }
  }

  /** Paints all within `reach` of a segment: a stroke with round ends, or a disc. */
  stroke(ends: number[], reach: number, colour: number[]): void {
    const [x1, y1, x2, y2] = ends.map((value) => value * this.scale);
    const edge = reach * this.scale + 0.5;
    const [dx, dy] = [x2 - x1, y2 - y1];
    const lengthSquared = dx * dx + dy * dy || 1;
    const [left, right] = span(Math.min(x1, x2) - edge, Math.max(x1, x2) + edge, this.width);
    const [top, bottom] = span(Math.min(y1, y2) - edge, Math.max(y1, y2) + edge, this.height);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const px = x + 0.5 - x1;
        const py = y + 0.5 - y1;
        const along = Math.max(0, Math.min(1, (px * dx + py * dy) / lengthSquared));
        const distance = Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2);
        if (distance < edge) this.blend(x, y, colour, Math.min(1, edge - distance));
      }
    }
  }

  /** Fills a figure by the non-zero winding rule, which is what fonts expect. */
  fill(figure: Contour[], colour: number[]): void {
    const contours = figure.map((contour) => contour.map((value) => value * this.scale));
    const [xs, ys] = [0, 1].map((axis) => contours.flat().filter((_, at) => at % 2 === axis));
    if (xs.length === 0) return;
    const [left, right] = span(Math.min(...xs), Math.max(...xs), this.width);
    const [top, bottom] = span(Math.min(...ys), Math.max(...ys), this.height);
    // How the cover changes from each pixel to the next, so that a long stretch is two entries.
    const changes = new Float32Array(this.width + 2);
    for (let y = top; y < bottom; y++) {
      changes.fill(0, left, right + 2);
      for (let subrow = 0; subrow < SUBROWS; subrow++) {
        for (const [at, step] of edgesOnRow(contours, y + (subrow + 0.5) / SUBROWS)) {
          const x = Math.max(left, Math.min(right, at));
          changes[Math.floor(x)] += (step * (1 - (x % 1))) / SUBROWS;
          changes[Math.floor(x) + 1] += (step * (x % 1)) / SUBROWS;
        }
      }
      for (let x = left, cover = 0; x < right; x++) {
        cover += changes[x];
        this.blend(x, y, colour, cover);
      }
    }
  }

  /** The squares must fall on whole pixels. */
  mosaic({ x, y, side, columns, inks, palette }: Mosaic): void {
    const colours = palette.map(channelsOf);
    const [left, top, pixels] = [x, y, side].map((value) => Math.round(value * this.scale));
    for (let row = 0; row < (inks.length / columns) * pixels; row++) {
      const firstSquare = Math.floor(row / pixels) * columns;
      for (let column = 0; column < columns * pixels; column++) {
        const ink = inks[firstSquare + Math.floor(column / pixels)];
        this.blend(left + column, top + row, colours[ink], 1);
      }
    }
  }

  private blend(x: number, y: number, colour: number[], cover: number): void {
    const { data } = this;
    const at = (y * this.width + x) * 3;
    data[at] += (colour[0] - data[at]) * cover;
    data[at + 1] += (colour[1] - data[at + 1]) * cover;
    data[at + 2] += (colour[2] - data[at + 2]) * cover;
  }
}

/** The whole pixels that a range touches, within the image. */
function span(from: number, to: number, limit: number): [first: number, end: number] {
  return [Math.max(0, Math.floor(from)), Math.min(limit, Math.ceil(to))];
}

/** Where a level line enters the figure (+1) and leaves it (-1), from left to right. */
function edgesOnRow(contours: Contour[], y: number): [x: number, step: number][] {
  const crossings: [x: number, turn: number][] = [];
  for (const contour of contours) {
    for (let at = 0; at < contour.length; at += 2) {
      const next = (at + 2) % contour.length;
      const [y1, y2] = [contour[at + 1], contour[next + 1]];
      if (y1 <= y === y2 <= y) continue;
      const x = contour[at] + ((y - y1) / (y2 - y1)) * (contour[next] - contour[at]);
      crossings.push([x, Math.sign(y2 - y1)]);
    }
  }
  let winding = 0;
  return crossings
    .sort(([a], [b]) => a - b)
    .map(([x, turn]) => {
      const wasInside = winding !== 0;
      winding += turn;
      return [x, Number(winding !== 0) - Number(wasInside)];
    });
}
