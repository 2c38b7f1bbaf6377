// mazekit's own searches, behind the protocol of `arrows grade`:
//   arrows grade -- node examples/arrows-solver.mjs
// It reads "exhaustive BOARD" or "astar BOARD MAXNODES", and prints the path and then "nodes N".
import { text } from "node:stream/consumers";
import { solveExhaustive, solveHeuristics } from "mazekit/arrows-solver";

const [mode, board, maxNodes] = (await text(process.stdin)).trim().split(/\s+/);
const { path, nodes } =
  mode === "astar" ? solveHeuristics(board, Number(maxNodes)) : solveExhaustive(board);
console.log(`${path.join("\n")}\nnodes ${nodes}`);
