import { decodeText, holeWarning, InputError, MAX_INPUT_BYTES, parseMaze } from "@mazekit/core";
import type { Maze } from "@mazekit/types";
import { looksLikeMoves } from "../src/files.js";
import { attempt, byId, notify, onClick } from "./dom.js";
import type { MazePanel } from "./maze-panel.js";

interface TextFile {
  name: string;
  text: string;
}

async function read(file: File): Promise<TextFile> {
  const { name, size } = file;
  if (size > MAX_INPUT_BYTES) {
    throw new InputError(`${name} is past the limit of 256 MiB; give a smaller input`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(`cannot read ${name}; give a maze or moves file, not a folder`);
  });
  return { name, text: decodeText(new Uint8Array(bytes)) };
}

function mazeIn({ name, text }: TextFile): Maze {
  try {
    return parseMaze(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
  }
}

/** Opens a maze, moves, or one of each. Moves alone are played in the maze that is showing. */
async function open(panel: MazePanel, chosen: File[]): Promise<void> {
  const files = await Promise.all(chosen.map(read));
  // A solver that printed nothing leaves an empty file, which beside a maze can only be the moves.
  const isMoves = ({ text }: TextFile): boolean =>
    looksLikeMoves(text) || (files.length > 1 && !text.trim());
  const [moves, ...moreMoves] = files.filter(isMoves);
  const [mazeFile, ...moreMazes] = files.filter((file) => !isMoves(file));
  const maze = mazeFile ? mazeIn(mazeFile) : panel.session.scene.maze;
  moreMazes.forEach(mazeIn);
  if (moreMoves.length + moreMazes.length > 0) {
    throw new InputError("that is too many files; open one maze, one moves file, or one of each");
  }
  const names = [mazeFile?.name ?? panel.names[0], ...(moves ? [moves.name] : [])];
  byId("maze-tab").click();
  panel.open({ names, maze, movesText: moves?.text });
  const warning = mazeFile && holeWarning(maze);
  notify(warning && `${mazeFile.name}: ${warning}`);
}

export function acceptFiles(panel: MazePanel): void {
  const picker = byId<HTMLInputElement>("files");
  const take = (files: FileList | null | undefined): void => {
    if (files?.length) attempt(() => open(panel, [...files]));
  };
  onClick("open", () => picker.click());
  picker.addEventListener("change", () => {
    take(picker.files);
    // Or choosing the same file again, after an edit, would go unnoticed.
    picker.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") take(event.dataTransfer?.files);
    });
  }
}
