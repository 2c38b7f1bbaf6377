import { runCommand } from "@mazekit/kit/lean";
import { solve } from "./solve.js";

runCommand("solvemaze", async () => {
  // The course's own call has no options, and need not wait for their parser to load.
  const args = process.argv.slice(2);
  if (args.length <= 1 && !args[0]?.startsWith("-")) return solve(args[0] ?? "-", {});
  const { runCommandLine } = await import("./command-line.js");
  await runCommandLine();
});
