import { isMainThread } from "node:worker_threads";
import { STARTER_LANGUAGES, serveJudge, starterFor } from "@mazekit/grademaze";
import { createProgram, print, runCommand, runProgram, withExamples } from "@mazekit/kit";
import { addClass } from "./class.js";
import { addGradescope } from "./gradescope.js";
import { addRun } from "./run.js";
import { addSuite } from "./suite.js";

function main(): Promise<void> {
  const program = createProgram(
    "grademaze",
    "Grade a maze solver, or a whole class of them, against the proven best scores.",
  );
  const starter = program
    .command("starter")
    .description("print a solvemaze with only calcMoves left to write")
    .argument("<LANGUAGE>", STARTER_LANGUAGES)
    .action((language: string) => print(starterFor(language)));
  withExamples(starter, [
    "grademaze starter python > solvemaze.py",
    "grademaze starter cpp > solvemaze.cpp",
  ]);
  addRun(program);
  addSuite(program);
  addClass(program);
  addGradescope(program);
  withExamples(program, [
    "grademaze starter python > solvemaze.py",
    "grademaze run solvemaze.py",
    "grademaze suite mazes --seed spring",
    "grademaze class submissions --suite mazes --out grades",
  ]);
  return runProgram(program);
}

// The bundle is one file, so it is also the script of the threads that score for `class --jobs`.
if (isMainThread) runCommand("grademaze", main);
else serveJudge();
