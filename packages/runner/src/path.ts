import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the program that a shell would start for `name`. */
export function findExecutable(name: string): string | undefined {
  const folders = basename(name) === name ? (process.env.PATH ?? "").split(delimiter) : ["."];
  const suffixes = process.platform === "win32" ? [".exe", ".com", ""] : [""];
  return folders
    .flatMap((folder) => suffixes.map((suffix) => resolve(folder, name + suffix)))
    .find(isExecutable);
}
