// Builds everything, then runs the root scripts named as arguments.
import { installAndBuild, runScript } from "./workspace.mjs";

installAndBuild();
for (const script of process.argv.slice(2)) runScript(script);
