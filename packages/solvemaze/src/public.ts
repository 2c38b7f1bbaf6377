export type { Move, Solution } from "@mazekit/types";
export { calcMoves } from "./calc-moves.js";
export { type SolveOptions, type SolveProgress, solveMaze } from "./node.js";
