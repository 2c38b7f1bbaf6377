import { parseMaze } from "@mazekit/core";
import { DEFAULTS, generateMaze } from "@mazekit/genmaze";
import type { PageData } from "../src/page-data.js";
import { ArrowsPanel } from "./arrows-panel.js";
import { byId, notify, onClick, setPressed } from "./dom.js";
import { offerDownloads } from "./downloads.js";
import { commandFor, offerGenerator } from "./generator.js";
import { MazePanel, type Opened } from "./maze-panel.js";
import { acceptFiles } from "./open-files.js";
import { startTheme } from "./theme.js";

const GAMES = ["maze", "arrows"];

function playground(): Opened {
  const options = { ...DEFAULTS, width: 25, height: 15, seed: 1 };
  byId<HTMLDetailsElement>("maker").open = true;
  return { names: [commandFor(options)], maze: generateMaze(options) };
}

const { mazeText, theme, ...data }: PageData = JSON.parse(byId("data").textContent ?? "");
startTheme(theme);
const panel = new MazePanel(mazeText ? { ...data, maze: parseMaze(mazeText) } : playground());
acceptFiles(panel);
offerDownloads(panel);
offerGenerator(panel);

new ArrowsPanel();
for (const chosen of GAMES) {
  onClick(`${chosen}-tab`, () => {
    for (const game of GAMES) {
      byId(game).hidden = game !== chosen;
      setPressed(`${game}-tab`, game === chosen);
    }
  });
}
onClick("notice-close", notify);
// A clicked button gives up the focus, so that Space goes on meaning play and pause.
document.addEventListener("click", ({ target, detail }) => {
  if (detail > 0) (target as Element).closest("button")?.blur();
});
