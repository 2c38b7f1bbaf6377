import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@mazekit/core";
import { attempt } from "./attempt.js";
import { withScratch } from "./cleanup.js";
import { transplant } from "./command.js";
import { type Execution, execute } from "./execute.js";
import { type Language, languageOf, SOURCE_EXTENSIONS } from "./languages.js";
import { fillIn, type Limits, MIB } from "./limits.js";
import { readSources } from "./sources.js";
import { checkToolchain, checkWrapper, compilerLimits } from "./toolchain.js";

/** The file with `main` in it, whose helpers are found around it; or any command. */
export type Solver = { source: string } | { command: string[] };

/** A solver that is ready to run, or the compiler's message. */
export type Program =
  | { compileError: string }
  | {
      compileError?: undefined;
      language?: Language;
      /** Do not compute on this thread while a run is under way: its timers keep the limits. */
      run(input: string | Uint8Array, outputBytes: number): Promise<Execution>;
    };

/** The rest of the memory limit is for the virtual machine itself. */
const HEAP_SHARE = 0.8;

/**
 * Compiles a solver once, away from its folder, and lends it to `work`.
 * Faults of the machine or the command line, such as a missing compiler, are `InputError`s.
 */
export async function withProgram<T>(
  solver: Solver,
  limits: Limits,
  work: (program: Program) => Promise<T>,
): Promise<T> {
  if ("source" in solver) {
    const language = sourceLanguage(solver.source);
    return withScratch(async (folder) =>
      work(await build(solver.source, language, folder, limits)),
    );
  }
  const job = { ...transplant(solver.command), programFolder: process.cwd() };
  await checkWrapper(limits);
  return work({ run: (input, outputBytes) => execute({ ...job, input, outputBytes }, limits) });
}

function sourceLanguage(source: string): Language {
  const found = attempt(() => statSync(source));
  if (!found?.isFile()) {
    const fault = found ? "it is not a file; name the source file" : "no such file; check the name";
    throw new InputError(`cannot read ${source}: ${fault}, or put a command after --`);
  }
  const language = languageOf(source);
  if (language) return language;
  throw new InputError(
    `${source} is not a source file (${SOURCE_EXTENSIONS.join(" ")}); to run it as a command, put it after --`,
  );
}

async function build(
  source: string,
  language: Language,
  programFolder: string,
  limits: Limits,
): Promise<Program> {
  const tools = await checkToolchain(language, limits);
  const plan = readSources(source, language);
  if ("fault" in plan) return { compileError: plan.fault };
  for (const { path, text } of plan.files) {
    mkdirSync(dirname(join(programFolder, path)), { recursive: true });
    writeFileSync(join(programFolder, path), text);
  }
  const heap = String(Math.floor(limits.memoryLimit * HEAP_SHARE));
  const values = { ...tools, program: programFolder, main: plan.main, heap };
  // A name that starts with - or @ would be taken for an option.
  const units = plan.units.map(({ path }) => (/^\w/.test(path) ? path : `./${path}`));
  const expand = (words: string[]): string[] =>
    words.flatMap((word) => (word === "{units}" ? units : fillIn([word], values)));

  const compiled = await execute(
    { command: expand(language.compile), input: "", outputBytes: MIB, programFolder, builds: true },
    compilerLimits(limits),
  );
  if (compiled.ending !== "ok") {
    const stopped =
      compiled.ending === "crash" ? "" : `\nThe compiler was stopped: ${compiled.ending}.`;
    return { compileError: (compiled.stderr + stopped).trimEnd() || "The compiler failed." };
  }
  const command = expand(language.run);
  return {
    language,
    run: (input, outputBytes) => execute({ command, input, outputBytes, programFolder }, limits),
  };
}
