import { readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { decodeText } from "@mazekit/core";
import { attempt } from "./attempt.js";
import { listFiles } from "./files.js";
import type { Language } from "./languages.js";
import { MIB } from "./limits.js";
import type { BuildPlan, SourceFile } from "./plans.js";

const MOST_SOURCE_BYTES = 16 * MIB;

/**
 * Reads a main file and the sources of its language around it. They are written out again as
 * UTF-8, since compilers refuse what PowerShell's `>` and older editors save.
 * A main file that cannot be read gives a `fault` instead.
 */
export function readSources(source: string, language: Language): BuildPlan | { fault: string } {
  const folder = dirname(source);
  const name = basename(source);
  const read = (path: string): SourceFile | undefined =>
    attempt(() =>
      statSync(join(folder, path)).size > MOST_SOURCE_BYTES
        ? undefined
        : { path, text: decodeText(readFileSync(join(folder, path))) },
    );
  const entry = read(name);
  if (!entry) return { fault: `${name} cannot be read, or is past the limit of 16 MiB.` };
  const extensions = [...language.extensions, ...(language.headers ?? [])];
  const others = listFiles(folder)
    .filter((path) => path !== name && extensions.includes(extname(path).toLowerCase()))
    .flatMap((path) => read(path) ?? []);
  return language.plan(entry, others);
}
