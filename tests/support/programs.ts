import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "vitest";

/** The full path of a program on PATH. */
export function findProgram(name: string) {
  const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  return paths.find((path) => existsSync(path));
}

/** `test`, for tests that need other programs. Without them it skips by name, but in CI it fails. */
export function testWith(...programs: string[]) {
  const missing = programs.filter((name) => !findProgram(name)).join(", ");
  return (title: string, body: () => unknown) => {
    if (!missing) return test(title, body);
    test(title, ({ skip }) => {
      if (process.env.CI) throw new Error(`CI needs ${missing}`);
      console.warn(`Skipped "${title}": it needs ${missing}.`);
      skip(`needs ${missing}`);
    });
  };
}
