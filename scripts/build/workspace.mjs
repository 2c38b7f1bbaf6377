// Installs the pinned pnpm and the workspace when needed, and runs pnpm in it.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const pnpmHome = join(root, "scripts/pnpm");
const pnpmBin = join(pnpmHome, "node_modules/.bin");

const env = { ...process.env, MAZEKIT_BOOTSTRAP: "1", TURBO_TELEMETRY_DISABLED: "1" };
const pathKey = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
env[pathKey] = pnpmBin + delimiter + env[pathKey];
// An outer `npm install -g` or `npm pack --dry-run` must not steer the installs below.
for (const key of ["global", "prefix", "location", "dry_run", "omit"]) {
  delete env[`npm_config_${key}`];
}

function run(command, args, { cwd = root, stdout = 2 } = {}) {
  // On Windows npm and pnpm are .cmd files, which only a shell starts.
  const shell = process.platform === "win32";
  const { status, error } = spawnSync(command, args, { cwd, env, shell, stdio: [0, stdout, 2] });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Build output goes to stderr, because `npm pack` prints the tarball's name on stdout. */
export function installAndBuild() {
  if (!existsSync(join(pnpmBin, "pnpm"))) run("npm", ["ci", "--ignore-scripts"], { cwd: pnpmHome });
  run("pnpm", [
    "install",
    "--frozen-lockfile",
    "--prod=false",
    "--config.confirmModulesPurge=false",
    "--loglevel=error",
  ]);
  run("pnpm", ["exec", "turbo", "run", "build"]);
  runScript("bundle", 2);
}

export function runScript(name, stdout = 1) {
  run("pnpm", ["--silent", "run", name], { stdout });
}
