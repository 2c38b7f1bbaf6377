// The few shapes that every drawing is made of. SVG, PNG and the page's canvas each paint them.
// Positions are in pixels from the top left, and colours are `#rrggbb`.

/** Straight strokes with round ends: x1, y1, x2, y2 for each. */
export interface Lines {
  kind: "lines";
  segments: number[];
  width: number;
  colour: string;
}

/** Discs of one size: x, y for each. */
export interface Circles {
  kind: "circles";
  centres: number[];
  radius: number;
  colour: string;
}

/** One filled figure: x, y for each corner. */
export interface Polygon {
  kind: "polygon";
  corners: number[];
  colour: string;
}

export interface Font {
  size: number;
  bold?: boolean;
}

/** One line of text, placed by the left end of its baseline. */
export interface Text extends Font {
  kind: "text";
  text: string;
  x: number;
  y: number;
  colour: string;
}

/** A grid of plain squares, for mazes too large to draw in detail. */
export interface Mosaic {
  kind: "mosaic";
  x: number;
  y: number;
  /** The side of a square. */
  side: number;
  columns: number;
  /** For each square, its place in `palette`. */
  inks: Uint8Array;
  palette: string[];
}

export type Shape = Lines | Circles | Polygon | Text | Mosaic;

export interface Picture {
  width: number;
  height: number;
  background: string;
  /** What the picture shows, for those who cannot see it. */
  description: string;
  shapes: Shape[];
}

/** The width of a text. */
export type Measure = (text: string, font: Font) => number;

export const FONT_FAMILY = "Inter, 'Helvetica Neue', Helvetica, Arial, sans-serif";

/** A picture's bitmap has this many pixels, each way, to one of its own. */
export const BITMAP_SCALE = 2;

export function rectangle(x: number, y: number, w: number, h: number, colour: string): Polygon {
  return { kind: "polygon", corners: [x, y, x + w, y, x + w, y + h, x, y + h], colour };
}

/** Red, green and blue, each from 0 to 255. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const channels = channelsOf(from).map((value, at) => value + (target[at] - value) * share);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}
