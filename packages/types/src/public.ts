export type { Cell, Maze, Move, Outcome, Score, Solution } from "./index.js";
