import { escape as escapeMarkup } from "html-escaper";
import { FONT_FAMILY, type Mosaic, type Picture, type Shape } from "./drawing/shapes.js";

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

/** XML has no way to write some characters at all, not even escaped. */
function xmlText(text: string): string {
  return escapeMarkup(text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd"));
}

/** Joins `write` of each group of `size` numbers. */
function eachGroup(values: number[], size: number, write: (group: number[]) => string): string {
  const parts: string[] = [];
  for (let at = 0; at < values.length; at += size) {
    parts.push(write(values.slice(at, at + size).map(round)));
  }
  return parts.join("");
}

/** Each row's runs of one ink are strokes, written as short relative moves to keep the file small. */
function mosaic({ x, y, side, columns, inks, palette }: Mosaic): string {
  const rows = inks.length / columns;
  const paths: string[] = [];
  for (let row = 0; row < rows; row++) {
    const strokes = palette.map(() => "");
    const pens = palette.map(() => 0);
    for (let from = 0, to = 0; from < columns; from = to) {
      const ink = inks[row * columns + from];
      while (to < columns && inks[row * columns + to] === ink) to++;
      if (ink > 0) strokes[ink] += `m${from - pens[ink]} 0h${to - from}`;
      pens[ink] = to;
    }
    strokes.forEach((path, ink) => {
      if (path) paths.push(`<path stroke="${palette[ink]}" d="M0 ${row + 0.5}${path}"/>`);
    });
  }
  // Smoothing leaves seams between the rows of large squares, but small ones need it.
  const edges = side >= 2 ? ' shape-rendering="crispEdges"' : "";
  const ground = `<rect width="${columns}" height="${rows}" fill="${palette[0]}"/>`;
  return `<g transform="translate(${x} ${y}) scale(${side})" fill="none"${edges}>${ground}\n${paths.join("\n")}</g>`;
}

function element(shape: Shape): string {
  switch (shape.kind) {
    case "lines": {
      const path = eachGroup(shape.segments, 4, (ends) => `M${ends.join(" ")}`);
      const stroke = `stroke="${shape.colour}" stroke-width="${round(shape.width)}"`;
      return path && `<path ${stroke} stroke-linecap="round" fill="none" d="${path}"/>`;
    }
    case "circles": {
      const radius = round(shape.radius);
      const circles = eachGroup(
        shape.centres,
        2,
        ([x, y]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`,
      );
      return circles && `<g fill="${shape.colour}">${circles}</g>`;
    }
    case "polygon":
      return `<polygon fill="${shape.colour}" points="${shape.corners.map(round).join(" ")}"/>`;
    case "text": {
      const font = `font-size="${shape.size}"${shape.bold ? ' font-weight="600"' : ""}`;
      const place = `x="${round(shape.x)}" y="${round(shape.y)}"`;
      return `<text ${place} ${font} fill="${shape.colour}">${xmlText(shape.text)}</text>`;
    }
    case "mosaic":
      return mosaic(shape);
  }
}

export function svgOf({ width, height, background, description, shapes }: Picture): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
      `viewBox="0 0 ${width} ${height}" role="img" font-family="${FONT_FAMILY}">`,
    `<title>${xmlText(description)}</title>`,
    `<rect width="${width}" height="${height}" fill="${background}"/>`,
    ...shapes.map(element).filter(Boolean),
    "</svg>\n",
  ].join("\n");
}
