import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "@mazekit/core";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const pending = new Set<() => void>();
let listening = false;

function cleanAll(): void {
  // Newest first, so that a process is dead before its folder goes.
  for (const clean of [...pending].reverse()) clean();
  pending.clear();
}

function listen(): void {
  listening = true;
  process.on("exit", cleanAll);
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      cleanAll();
      // Dying of the same signal tells a calling shell loop to stop too.
      process.kill(process.pid, signal);
    });
  }
}

/** Promises to run `clean` even on Ctrl-C. The function returned runs it now instead. */
export function cleanAtExit(clean: () => void): () => void {
  if (!listening) listen();
  pending.add(clean);
  return () => {
    if (pending.delete(clean)) clean();
  };
}

/** Lends `work` a new temporary folder. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = createScratch();
  const clean = cleanAtExit(() => removeScratch(folder));
  try {
    return await work(folder);
  } finally {
    clean();
  }
}

function createScratch(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), "mazekit-")));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot make a folder in ${tmpdir()} (${code}); set TMPDIR to another`);
  }
}

function removeScratch(folder: string): void {
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 2 });
  try {
    remove();
  } catch {
    try {
      unlock(folder);
      remove();
    } catch {
      // Litter in the temporary folder is no reason to stop grading a class.
    }
  }
}

/** Gives back the permissions that a program took from its folders. */
function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}
