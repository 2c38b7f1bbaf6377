export type { Outcome, Score } from "@mazekit/types";
export { scoreMoves } from "./run.js";
