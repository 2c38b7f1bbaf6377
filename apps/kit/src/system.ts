import { InputError } from "@mazekit/core";

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Repeats a read or write until a non-blocking pipe or terminal is ready for it. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "no such file or folder; check the name and the current folder",
  EISDIR: "it is a folder; name a file instead",
  ENOTDIR: "part of that path is not a folder; check the name",
  EACCES: "permission denied; check who may use it",
  EPERM: "permission denied; check who may use it",
  EROFS: "the disk is read-only; choose another place",
  ENOSPC: "the disk is full; make room and try again",
};

/** A failed file operation in the user's terms. `action` is such as "read maze.txt". */
export function fileError(action: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const fault = FILE_FAULTS[errorCode(error) ?? ""] ?? (error as Error).message;
  return new InputError(`cannot ${action}: ${fault}`);
}
