import { createProgram, runCommand, runProgram, withExamples } from "@mazekit/kit";
import { addCheck } from "./check.js";
import { addGrade } from "./grade.js";
import { addPlay } from "./play.js";
import { addSolve } from "./solve.js";
import { addStarter } from "./starter.js";

const program = createProgram(
  "arrows",
  "Solve, check, play and grade the Arrows puzzle. A board is a row of r (red, moves right), " +
    "b (blue, moves left) and s (space). The goal is all b, then all s, then all r.",
);
addSolve(program);
addCheck(program);
addPlay(program);
addStarter(program);
addGrade(program);
withExamples(program, [
  "arrows solve rrrrsbbbb",
  "arrows solve rrsbbsr | arrows check",
  "arrows play rrrsbbb",
  "arrows starter hw1 && arrows grade hw1",
]);
runCommand("arrows", () => runProgram(program));
