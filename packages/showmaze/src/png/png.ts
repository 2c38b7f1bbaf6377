import { encode } from "fast-png";
import { BITMAP_SCALE, channelsOf, type Picture, type Shape } from "../drawing/shapes.js";
import { Bitmap } from "./bitmap.js";
import { outlineText } from "./font.js";

function paint(bitmap: Bitmap, shape: Shape): void {
  if (shape.kind === "mosaic") {
    bitmap.mosaic(shape);
    return;
  }
  const colour = channelsOf(shape.colour);
  switch (shape.kind) {
    case "lines":
      for (let at = 0; at < shape.segments.length; at += 4) {
        bitmap.stroke(shape.segments.slice(at, at + 4), shape.width / 2, colour);
      }
      break;
    case "circles":
      for (let at = 0; at < shape.centres.length; at += 2) {
        const centre = shape.centres.slice(at, at + 2);
        bitmap.stroke([...centre, ...centre], shape.radius, colour);
      }
      break;
    case "polygon":
      bitmap.fill([shape.corners], colour);
      break;
    case "text":
      for (const letter of outlineText(shape)) bitmap.fill(letter, colour);
  }
}

export function pngOf(picture: Picture): Uint8Array {
  const bitmap = new Bitmap(picture.width, picture.height, BITMAP_SCALE, picture.background);
  for (const shape of picture.shapes) paint(bitmap, shape);
  const { width, height, data } = bitmap;
  return encode({ width, height, data, channels: 3, depth: 8 }, { zlib: { level: 2 } });
}
