import { join, posix } from "node:path";
import { InputError } from "@mazekit/core";
import { languageOf, listFiles } from "@mazekit/runner";

/** The file that starts the solver in a folder: Main.java, or main.py and the like, at any depth. */
export function findMain(folder: string): string {
  const found = listFiles(folder).filter(
    (path) => posix.parse(path).name.toLowerCase() === "main" && languageOf(path),
  );
  if (found.length === 1) return join(folder, found[0]);
  throw new InputError(
    found.length === 0
      ? `${folder} has no Main.java; add the framework with arrows starter, or name a source file`
      : `${folder} has more than one solver (${found.slice(0, 3).join(", ")}); name the one to grade`,
  );
}
