// Draws the pictures of showmaze in docs/images. Build first.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./build/workspace.mjs";

const images = join(root, "docs/images");
const folder = mkdtempSync(join(tmpdir(), "mazekit-pictures-"));
try {
  mkdirSync(images, { recursive: true });
  // A picture's title is its files' names.
  for (const name of ["maze", "moves"]) {
    copyFileSync(join(root, `tests/cases/sample-${name}.txt`), join(folder, `${name}.txt`));
  }
  for (const theme of ["light", "dark"]) {
    const picture = join(images, `sample-${theme}.png`);
    const args = ["maze.txt", "moves.txt", "--best", "--theme", theme, "-o", picture];
    execFileSync(process.execPath, [join(root, "dist/bin/showmaze.cjs"), ...args], { cwd: folder });
    console.log(picture);
  }
} finally {
  rmSync(folder, { recursive: true });
}
