import { formatMaze, formatMoves } from "@mazekit/core";
import { drawPicture } from "../src/drawing/picture.js";
import { BITMAP_SCALE, type Picture, rectangle } from "../src/drawing/shapes.js";
import { svgOf } from "../src/svg.js";
import { measureText, paint } from "./canvas.js";
import { download, onClick } from "./dom.js";
import type { MazePanel } from "./maze-panel.js";
import { themeName } from "./theme.js";

export function offerDownloads(panel: MazePanel): void {
  const picture = (): Picture =>
    drawPicture(panel.session.view, { names: panel.names, theme: themeName() }, measureText);
  onClick("save-maze", () => download("maze.txt", formatMaze(panel.session.scene.maze)));
  onClick("save-moves", () => download("moves.txt", formatMoves(panel.session.movesToSave)));
  onClick("save-best", async () => {
    const { solution } = await panel.findBest();
    download("best-moves.txt", formatMoves(solution.moves));
  });
  onClick("save-svg", () => download("maze.svg", svgOf(picture())));
  onClick("save-png", () => {
    const { width, height, background, shapes } = picture();
    const canvas = document.createElement("canvas");
    const ground = rectangle(0, 0, width, height, background);
    paint(canvas, [width, height], [ground, ...shapes], BITMAP_SCALE);
    canvas.toBlob((png) => png && download("maze.png", png));
  });
}
