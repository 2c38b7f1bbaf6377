import { columnsOf, formatCount } from "@mazekit/core";
import { describeScore } from "@mazekit/scoremaze";
import type { ChalkInstance } from "chalk";
import { describeLoss, describeOutcome, describeSolution, nameOfBest } from "../captions.js";
import { type Region, wholeMaze } from "../drawing/camera.js";
import type { BestRoute, View } from "../view.js";
import { cellGlyphs, paintsOf, type Role } from "./cells.js";

/** A region of the maze, a line for each row. */
export function mazeLines(view: View, region: Region, colours: ChalkInstance): string[] {
  const paints = paintsOf(colours);
  const glyphsOf = cellGlyphs(view);
  const columns = columnsOf(view.scene.maze);
  const lines: string[] = [];
  for (let row = region.top; row < region.bottom; row++) {
    // Neighbours of one colour share its escape codes, which matters over a slow link.
    const runs: { text: string; role?: Role }[] = [{ text: "" }];
    for (let column = region.left; column < region.right; column++) {
      for (const [character, role] of glyphsOf(row * columns + column)) {
        const last = runs[runs.length - 1];
        if (last.role === role || colours.level === 0) last.text += character;
        else runs.push({ text: character, role });
      }
    }
    lines.push(
      runs
        .map(({ text, role }) => (role ? paints[role](text) : text))
        .join("")
        .trimEnd(),
    );
  }
  return lines;
}

export function describeBest({ solution }: BestRoute): string {
  return `${nameOfBest(solution)} ${formatCount(solution.score)}: ${describeSolution(solution)}.`;
}

/** How a run that has been played to its end turned out, with the score last. */
export function summaryLines(view: View): string[] {
  const { scene, best } = view;
  return [
    describeOutcome(view),
    best && describeBest(best),
    describeLoss(view),
    describeScore(scene.maze, scene.run),
  ].filter((line) => line !== undefined);
}

/** The whole maze and the score, for output that is no terminal. */
export function lastFrame(view: View, colours: ChalkInstance): string {
  const lines = [...mazeLines(view, wholeMaze(view.scene.maze), colours), ...summaryLines(view)];
  return `${lines.join("\n")}\n`;
}
