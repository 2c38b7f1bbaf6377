// Preloaded into a measured process, to report its peak resident memory in kilobytes.
const { writeSync } = require("node:fs");

if (require("node:worker_threads").isMainThread) {
  process.on("exit", () => writeSync(2, `peak-memory ${process.resourceUsage().maxRSS}\n`));
}
