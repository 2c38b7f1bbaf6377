import { drawPicture, type PictureOptions } from "./drawing/picture.js";
import { measureText } from "./png/font.js";
import { pngOf } from "./png/png.js";
import { svgOf } from "./svg.js";
import type { View } from "./view.js";

export function renderSvg(view: View, options: PictureOptions): string {
  return svgOf(drawPicture(view, options, measureText));
}

export function renderPng(view: View, options: PictureOptions): Uint8Array {
  return pngOf(drawPicture(view, options, measureText));
}
