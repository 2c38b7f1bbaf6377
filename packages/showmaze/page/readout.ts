// Puts a session's numbers, words and legend on the page.
import { formatCount } from "@mazekit/core";
import { describeSolution, describeTally, nameOfBest } from "../src/captions.js";
import { chartSpan } from "../src/drawing/chart.js";
import { legendOf, SYMBOL_SIZE } from "../src/drawing/legend.js";
import type { Mode } from "../src/keys.js";
import type { Session } from "../src/session.js";
import type { View } from "../src/view.js";
import { paint } from "./canvas.js";
import { byId, setPressed, setText } from "./dom.js";
import { currentTheme, themeName } from "./theme.js";

const KEYS: Record<Mode, string> = {
  play: "Move with the arrow keys, WASD or HJKL.",
  replay: "Space plays, ← → step, ↑ ↓ change the speed.",
};

export function showScores({ scene: { game }, best }: View): void {
  const scores = [game.score, best?.solution.score ?? 0].map(formatCount);
  setText("score", scores[0]);
  setText("phone-score", `Score ${scores[0]}`);
  setText("tally", describeTally(game.moves, game.coins));
  byId("maze").style.setProperty(
    "--digits",
    String(Math.max(...scores.map(({ length }) => length))),
  );
  byId("best-figure").hidden = !best;
  if (!best) return;
  const { solution } = best;
  setText("best-name", nameOfBest(solution));
  setText("best-score", scores[1]);
  setText("best-tally", describeSolution(solution));
}

export function showControls(session: Session): void {
  const { scene, mode } = session;
  const { length } = scene.moves;
  const scrubber = byId<HTMLInputElement>("scrubber");
  scrubber.max = String(length);
  scrubber.value = String(scene.position);
  scrubber.disabled = byId<HTMLButtonElement>("pause").disabled = length === 0;
  // The thumb stays under its point on the chart, which may run on for a longer best route.
  scrubber.style.width = `max(96px, 16px + (100% - 16px) * ${length / chartSpan(session.view) || 1})`;
  setText("position", `Move ${formatCount(scene.position)} of ${formatCount(length)}`);
  byId("pause-icon").setAttribute("href", session.playing ? "#i-pause" : "#i-play");
  byId<HTMLSelectElement>("speed").value = String(session.speed);
  byId("modes").hidden = !session.hasReplay;
  byId("hand").hidden = mode !== "play";
  setPressed("replay-mode", mode === "replay");
  setPressed("play-mode", mode === "play");
  setPressed("show-best", session.showsBest);
  setText("keys", KEYS[mode]);
}

export function showLegend(view: View, cell: number): void {
  const entries = legendOf(view, cell, currentTheme());
  const legend = byId("legend");
  const contents = [themeName(), ...entries.map(({ label }) => label)].join();
  if (legend.dataset.contents === contents) return;
  legend.dataset.contents = contents;
  legend.replaceChildren(
    ...entries.map(({ label, symbol }) => {
      const canvas = document.createElement("canvas");
      paint(canvas, [SYMBOL_SIZE, SYMBOL_SIZE], symbol([SYMBOL_SIZE / 2, SYMBOL_SIZE / 2]));
      const item = document.createElement("li");
      item.append(canvas, label);
      return item;
    }),
  );
}
