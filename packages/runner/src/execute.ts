import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@mazekit/core";
import { cleanAtExit, withScratch } from "./cleanup.js";
import { Excerpt } from "./excerpt.js";
import { type Family, familyOf, listProcesses } from "./family.js";
import { commandLine, environment, type Limits, MIB } from "./limits.js";

export type Ending = "ok" | "timeout" | "crash" | "output-limit" | "memory-limit";

/** What became of one run of a program. */
export interface Execution {
  ending: Ending;
  /** What it had written when it ended or was stopped, up to the output limit. */
  stdout: Buffer;
  /** The start and end of its stderr, with any cut marked. Not yet safe for a terminal. */
  stderr: string;
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  /** Wall time. */
  seconds: number;
}

export interface Job {
  command: string[];
  input: string | Uint8Array;
  outputBytes: number;
  /** Where the program's own files are. */
  programFolder?: string;
  /** Whether to work in `programFolder`, as a compiler does, and not in an empty folder. */
  builds?: boolean;
  /** Puts files in the empty folder first. */
  furnish?(folder: string): void;
}

const POLL_MS = 20;
const STDERR_END_BYTES = 2000;
/** How long to wait for the end of stderr, which a process that escaped may hold open for ever. */
const DRAIN_MS = 100;
/** Node cannot set a longer timer. */
const LONGEST_MS = 2 ** 31 - 1;

/**
 * Runs a command in a scratch folder, and leaves nothing behind. The limits are kept by this
 * thread's timers, so the caller must not compute on it until the promise settles.
 */
export function execute(job: Job, limits: Limits): Promise<Execution> {
  return withScratch(async (scratch) => {
    const home = join(scratch, "work");
    mkdirSync(home);
    job.furnish?.(home);
    const program = job.programFolder ?? home;
    const cwd = job.builds ? program : home;
    const [file, ...args] = commandLine(job, limits, { scratch: cwd, program });

    // Files, not pipes: they never fill up, lose nothing at exit, and open as /dev/stdin.
    writeFileSync(join(scratch, "stdin"), job.input);
    const stdin = openSync(join(scratch, "stdin"), "r");
    const stdout = openSync(join(scratch, "stdout"), "a+");
    try {
      const elders = listProcesses();
      const child = spawn(file, args, {
        cwd,
        env: environment(cwd),
        stdio: [stdin, stdout, "pipe"],
        detached: process.platform !== "win32",
        windowsHide: true,
      });
      if (child.pid === undefined) {
        const [{ code }] = await once(child, "error");
        throw new InputError(`cannot start ${file} (${code}); check that it runs by itself`);
      }
      const family = familyOf(child.pid, scratch, elders);
      const execution = await supervise(child, family, stdout, job.outputBytes, limits);
      return {
        ...execution,
        stderr: withoutFolder(execution.stderr, job.furnish ? home : program),
      };
    } finally {
      closeSync(stdin);
      closeSync(stdout);
    }
  });
}

/** Messages should name a file as its author does, not by the path of our copy. */
function withoutFolder(text: string, folder: string): string {
  return text.replaceAll(`file://${folder}/`, "").replaceAll(join(folder, "/"), "");
}

async function supervise(
  child: ChildProcess,
  family: Family,
  stdout: number,
  outputBytes: number,
  limits: Limits,
): Promise<Execution> {
  const started = performance.now();
  const killAll = cleanAtExit(family.kill);
  const stderr = new Excerpt(STDERR_END_BYTES);
  child.stderr?.on("data", (chunk) => stderr.add(chunk)).on("error", () => {});
  const closed = new Promise((resolve) => child.once("close", resolve));

  let timer: NodeJS.Timeout | undefined;
  let poll: NodeJS.Timeout | undefined;
  const ending = await new Promise<Ending>((end) => {
    child.once("exit", (code) => end(code === 0 ? "ok" : "crash"));
    timer = setTimeout(end, Math.min(1000 * limits.timeLimit, LONGEST_MS), "timeout");
    poll = setInterval(() => {
      if (fstatSync(stdout).size > outputBytes) end("output-limit");
      else if (family.residentBytes() > limits.memoryLimit * MIB) end("memory-limit");
    }, POLL_MS);
  });
  const seconds = (performance.now() - started) / 1000;
  // Whatever is written from now on is too late.
  const written = fstatSync(stdout).size;
  killAll();
  clearTimeout(timer);
  clearInterval(poll);

  await Promise.race([closed, new Promise((resolve) => (timer = setTimeout(resolve, DRAIN_MS)))]);
  clearTimeout(timer);
  child.stderr?.destroy();
  child.unref();

  const output = Buffer.alloc(Math.min(written, outputBytes));
  return {
    ending: written > outputBytes ? "output-limit" : ending,
    stdout: output.subarray(0, readSync(stdout, output, 0, output.length, 0)),
    stderr: stderr.toString(),
    exitCode: child.exitCode,
    signal: child.signalCode,
    seconds,
  };
}
