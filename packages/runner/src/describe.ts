import { constants } from "node:os";
import { formatCount } from "@mazekit/core";
import type { Execution } from "./execute.js";
import { LANGUAGES, type Language } from "./languages.js";
import type { Limits } from "./limits.js";

const SIGNAL_CAUSES: Record<string, string> = {
  SIGSEGV: "a bad index or pointer, or recursion too deep for the stack",
  SIGABRT: "a failed assertion or an uncaught exception",
  SIGFPE: "a division by zero",
  SIGILL: "often a function that ends without returning its value",
  SIGXFSZ: "it wrote too large a file",
};

/** What runtimes print for two faults that large inputs bring out. */
const STDERR_HINTS: [RegExp, string][] = [
  [
    /RecursionError|StackOverflowError|Maximum call stack/,
    "The recursion went too deep: use a loop with your own stack or queue.",
  ],
  [/MemoryError|bad_alloc|heap out of memory/, "It ran out of memory."],
];

/** Sentences on why a run did not end well, and what to do about it. None for one that did. */
export function describeRun(execution: Execution, limits: Limits, language?: Language): string[] {
  switch (execution.ending) {
    case "ok":
      return [];
    case "timeout":
      return [
        `The program was stopped at the time limit of ${limits.timeLimit} s.`,
        ...flushAdvice(execution, language),
      ];
    case "output-limit":
      return [
        `The program was stopped for writing more than ${formatCount(execution.stdout.length)} ` +
          "bytes. Look for an endless loop, and send debugging output to stderr.",
      ];
    case "memory-limit":
      return [
        `The program was stopped at the memory limit of ${formatCount(limits.memoryLimit)} MiB.`,
      ];
    case "crash":
      return [
        describeCrash(execution),
        ...STDERR_HINTS.filter(([sign]) => sign.test(execution.stderr)).map(([, hint]) => hint),
        ...(fatalSignal(execution) ? flushAdvice(execution, language) : []),
      ];
  }
}

/** A shell or a wrapper passes on its child's death as the status 128 + the signal's number. */
function fatalSignal({ signal, exitCode }: Execution): string | undefined {
  const explained = Object.keys(SIGNAL_CAUSES) as NodeJS.Signals[];
  return signal ?? explained.find((name) => exitCode === 128 + constants.signals[name]);
}

function describeCrash(execution: Execution): string {
  const signal = fatalSignal(execution);
  if (!signal) return `The program exited with status ${execution.exitCode}.`;
  const cause = SIGNAL_CAUSES[signal];
  return `The program died of ${signal}${cause ? `: ${cause}` : ""}.`;
}

/** Nobody can see into a dead program's buffer, so this says only what may have happened. */
function flushAdvice({ stdout }: Execution, language?: Language): string[] {
  if (language && !language.flush) return [];
  const how = language?.flush ?? `${LANGUAGES[0].flush} in Python, fflush(stdout) in C or C++`;
  const seen = stdout.length === 0 ? "No output had arrived. " : "";
  return [`${seen}Output still in a buffer is lost with the program, so flush as you go: ${how}.`];
}
