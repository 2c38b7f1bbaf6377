import { InputError } from "@mazekit/core";
import { Command, CommanderError } from "commander";
import { print, tell } from "./output.js";
import { EXIT_USAGE } from "./run.js";

/** Set by the bundler from the root package.json. */
declare const MAZEKIT_VERSION: string;

/** A command line with the help, version and error wording that all the commands share. */
export function createProgram(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .version(MAZEKIT_VERSION, "-V, --version", "print the version")
    .helpOption("-h, --help", "print this help")
    .exitOverride()
    .configureOutput({
      writeOut: print,
      writeErr: (text) => tell(text.trimEnd()),
      outputError: () => {},
    });
}

/** Adds an Examples section to a command's help. */
export function withExamples(command: Command, examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((line) => `  ${line}`).join("\n")}`,
  );
}

/** Parses the process's arguments and runs the chosen action. Call it inside `runCommand`. */
export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    if (error.code === "commander.help") {
      process.exitCode = EXIT_USAGE;
      return;
    }
    const cause = error.message
      .replace(/^error: /, "")
      .replaceAll("\n", " ")
      .replace(/\.$/, "");
    throw new InputError(`${cause}; see ${program.name()} --help`);
  }
}
