import { statSync, writeFileSync, writeSync } from "node:fs";
import { errorCode, fileError, whenReady } from "./system.js";
import { STDERR, STDOUT } from "./terminal.js";

type Content = string | Uint8Array;

/** Writes everything before returning, so that nothing is lost at exit. A closed pipe is no fault. */
function writeAll(descriptor: number, content: Content): void {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  try {
    for (let done = 0; done < bytes.length; ) {
      done += whenReady(() => writeSync(descriptor, bytes, done));
    }
  } catch (error) {
    const closed = ["EPIPE", "ECONNRESET", "EOF"].includes(errorCode(error) ?? "");
    if (!closed && descriptor === STDOUT) throw fileError("write the output", error);
  }
}

/** A result, on stdout, exactly as given. */
export function print(content: Content): void {
  writeAll(STDOUT, content);
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`);
}

/** A line of message, on stderr. */
export function tell(line: string): void {
  writeAll(STDERR, `${line}\n`);
}

/** Writes to the `-o` file, or to stdout without one. A failure leaves the old file whole. */
export async function writeResult(path: string | undefined, content: Content): Promise<void> {
  if (path === undefined || path === "-") return print(content);
  try {
    // A device or a named pipe must be written to, not replaced.
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const { default: writeFileAtomic } = await import("write-file-atomic");
    writeFileAtomic.sync(path, Buffer.from(content));
  } catch (error) {
    throw fileError(`write ${path}`, error);
  }
}
