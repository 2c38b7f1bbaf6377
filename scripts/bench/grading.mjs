// The grader's own cost: for each small maze, and as a class or a solver's output grows.
// The solver is a C program that prints three moves, so nearly all the time is the grader's.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { formatMaze } from "../../dist/lib/core.js";
import { generateMaze } from "../../dist/lib/genmaze.js";
import {
  command,
  measureProcess,
  median,
  printMachine,
  printRow,
  printTable,
  scratch,
  timeProcess,
} from "./measure.mjs";

const quick = process.argv.includes("--quick");
const MAZES = quick ? 50 : 200;
const CLASSES = quick ? [5, 50] : [20, 200];
const SOLVER = '#include <stdio.h>\nint main(void) { puts("RRR"); }\n';

function write(path, text) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text);
  return join(scratch, path);
}

function suiteOf(count) {
  for (let seed = 0; seed < count; seed++) {
    write(`suite-${count}/${seed}.txt`, formatMaze(generateMaze({ width: 15, height: 9, seed })));
  }
  return join(scratch, `suite-${count}`);
}

const grademaze = (...args) => measureProcess(command("grademaze", ...args));
const gradeOne = (suite, ...solver) =>
  grademaze("run", "--json", "--suite", suite, "--keep", join(scratch, "kept"), "--", ...solver);
const thrice = (measure) => median([measure(), measure(), measure()]);
const milliseconds = (seconds) => `${(1000 * seconds).toFixed(1)} ms`;

printMachine();
const solver = join(scratch, "solver");
timeProcess(["gcc", "-O2", "-o", solver, write("solver.c", SOLVER)]);
const [one, many] = [suiteOf(1), suiteOf(MAZES + 1)];
const each =
  (thrice(() => gradeOne(many, solver).seconds) - thrice(() => gradeOne(one, solver).seconds)) /
  MAZES;
const bare = median(Array.from({ length: 50 }, () => timeProcess([solver]).seconds));
console.log(
  `Wall time for each 15x9 maze, over ${MAZES}: solving it, the run, and the feedback.\n`,
);
printTable(
  ["grademaze run", "The solver alone", "The grader's own", "Target"],
  [[milliseconds(each), milliseconds(bare), milliseconds(each - bare), "under 30 ms"]],
);

console.log("\nA class on the 8 mazes of --quick, with --jobs 1. Each student is compiled once.\n");
printTable(["Students", "Time", "Times the first", "Peak memory", "Rerun", "Report"]);
let first;
for (const size of CLASSES) {
  for (let student = 0; student < size; student++) {
    write(`class-${size}/${student}/solvemaze.c`, `${SOLVER}// ${student}\n`);
  }
  const out = join(scratch, `out-${size}`);
  const args = ["class", join(scratch, `class-${size}`), "--quick", "--jobs", "1", "--out", out];
  const { seconds, megabytes } = grademaze(...args);
  first ??= seconds;
  printRow([
    size,
    `${seconds.toFixed(1)} s`,
    (seconds / first).toFixed(1),
    `${megabytes.toFixed(0)} MB`,
    `${grademaze(...args).seconds.toFixed(2)} s`,
    `${Math.round(readFileSync(join(out, "report.html")).length / 1000)} kB`,
  ]);
}

console.log("\nThe grader's peak memory while a solver floods it.\n");
printTable(["Solver", "Verdict", "Peak memory"]);
for (const script of ["echo RRR", "yes RL", "yes RL | head -c 100000000 >&2", "yes RL >&2"]) {
  const { stdout, megabytes } = gradeOne(one, "sh", "-c", script);
  const [{ verdict }] = JSON.parse(stdout()).results;
  printRow([`\`${script.replace("|", "\\|")}\``, verdict, `${megabytes.toFixed(0)} MB`]);
}
