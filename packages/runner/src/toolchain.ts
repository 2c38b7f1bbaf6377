import { spawnSync } from "node:child_process";
import { InputError } from "@mazekit/core";
import { execute } from "./execute.js";
import { LANGUAGES, type Language, type Tool } from "./languages.js";
import { type Limits, MIB } from "./limits.js";
import { findExecutable } from "./path.js";

/** A compiler is not held to the solver's limits. */
export function compilerLimits(limits: Limits): Limits {
  return { ...limits, timeLimit: 60, memoryLimit: Math.max(limits.memoryLimit, 2048) };
}

function locate(name: string, tool: Tool): string | undefined {
  const path = findExecutable(name);
  if (!path || !tool.printsPath) return path;
  const { status, stdout } = spawnSync(path, tool.probe, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** The program that a command starts, past any shim that would need the user's environment. */
export function findCommand(name: string): string | undefined {
  const tools = LANGUAGES.flatMap((language) => Object.values(language.tools));
  const tool = tools.find(({ names }) => names.includes(name));
  return (tool && locate(name, tool)) ?? findExecutable(name);
}

/** Throws unless `command` succeeds where solvers will run, inside the wrapper if there is one. */
async function probe(command: string[], limits: Limits, cure: string): Promise<void> {
  const [wrapper] = limits.wrap ?? [];
  if (wrapper && !findExecutable(wrapper)) {
    throw new InputError(`--wrap names ${wrapper}, which was not found; install it`);
  }
  const job = { command, input: "", outputBytes: MIB };
  const { ending, stderr } = await execute(job, compilerLimits(limits));
  if (ending === "ok") return;
  const cause = stderr.trim().split("\n")[0] || ending;
  throw new InputError(
    wrapper
      ? `${command[0]} does not run inside --wrap (${cause}); check the wrapper, and that it lets that program be seen`
      : `${command[0]} does not run (${cause}); ${cure}`,
  );
}

/** Throws if the wrapper cannot run anything, which would pass for every solver crashing. */
export async function checkWrapper(limits: Limits): Promise<void> {
  const harmless = findExecutable("true");
  if (limits.wrap?.length) {
    await probe(harmless ? [harmless] : [process.execPath, "--version"], limits, "");
  }
}

async function findTools(language: Language, limits: Limits): Promise<Record<string, string>> {
  const cure = `install it (on Debian or Ubuntu: sudo apt install ${language.aptPackage})`;
  const paths: Record<string, string> = {};
  for (const [role, tool] of Object.entries(language.tools)) {
    const path = tool.names.reduce<string | undefined>(
      (found, name) => found ?? locate(name, tool),
      undefined,
    );
    if (!path) {
      const names = tool.names.join(" or ");
      throw new InputError(`${language.title} needs ${names}, which is not on PATH; ${cure}`);
    }
    await probe([path, ...tool.probe], limits, cure);
    paths[role] = path;
  }
  return paths;
}

const toolchains = new Map<string, Promise<Record<string, string>>>();

/** The paths of a language's tools. A missing one is the machine's fault: an `InputError`. */
export function checkToolchain(
  language: Language,
  limits: Limits,
): Promise<Record<string, string>> {
  const key = JSON.stringify([language.name, limits.wrap, process.env.PATH]);
  const tools = toolchains.get(key) ?? findTools(language, limits);
  toolchains.set(key, tools);
  return tools;
}
