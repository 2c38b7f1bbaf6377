import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { findExecutable } from "./path.js";

export const MIB: number = 1024 * 1024;

export interface Limits {
  /** Seconds of wall time a run. */
  timeLimit: number;
  /** MiB of resident memory, for all of a run's processes together. */
  memoryLimit: number;
  /** A command to put in front of every compile and run. It may name {scratch} and {program}. */
  wrap?: string[];
}

/** No file that a program writes grows past this, unless its output may. */
const FILE_BYTES = 256 * MIB;

/** What toolchains need to be found and to start. Nothing else of ours reaches a program. */
const INHERITED = ["PATH", "JAVA_HOME", "SystemRoot", "PATHEXT", "DEVELOPER_DIR", "SDKROOT"];

export function environment(home: string): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    ...Object.fromEntries(["HOME", "TMPDIR", "TEMP", "TMP"].map((name) => [name, home])),
    LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    PYTHONDONTWRITEBYTECODE: "1",
  };
}

/** Replaces each {name} that `values` has. */
export function fillIn(words: string[], values: Record<string, string>): string[] {
  return words.map((word) =>
    word.replace(/\{(\w+)\}/g, (text, name) => (Object.hasOwn(values, name) ? values[name] : text)),
  );
}

/** The command with the kernel's limits and the user's wrapper in front of it. */
export function commandLine(
  { command, outputBytes }: { command: string[]; outputBytes: number },
  limits: Limits,
  folders: { scratch: string; program: string },
): string[] {
  const [wrapper, ...wrapperArgs] = fillIn(limits.wrap ?? [], folders);
  const wrap = wrapper ? [findExecutable(wrapper) ?? wrapper, ...wrapperArgs] : [];
  return [...backstop(outputBytes, limits), ...wrap, ...command];
}

const prefixes = new Map<string, string[]>();

/**
 * Limits that hold even if the grader is killed outright: a busy loop ends, and no file fills the
 * disk. They lie beyond the grader's own limits. Without a `prlimit` that can set them, none.
 */
function backstop(outputBytes: number, { timeLimit }: Limits): string[] {
  const cpuSeconds = Math.ceil((timeLimit + 1) * availableParallelism());
  const fileBytes = outputBytes < FILE_BYTES ? FILE_BYTES : 2 * outputBytes;
  const flags = [`--cpu=${cpuSeconds}`, `--fsize=${fileBytes}`, "--core=0", "--"];
  let prefix = prefixes.get(flags.join());
  if (!prefix) {
    const prlimit = findExecutable("prlimit");
    const works = prlimit && spawnSync(prlimit, [...flags, prlimit, "--version"]).status === 0;
    prefix = works ? [prlimit, ...flags] : [];
    prefixes.set(flags.join(), prefix);
  }
  return prefix;
}
