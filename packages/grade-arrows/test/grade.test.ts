import { expect, test } from "vitest";
import { gradeSolver } from "../src/index.js";

const trial = { mode: "astar", board: "rs", maxNodes: 5, best: 1, solvable: true } as const;
const ANSWER = "printf 'rs\\nsr\\nnodes 2\\n'";

test.each([
  [`read request; test "$request" = "astar rs 5" && ${ANSWER}`, "ok", 1, /^$/],
  [`${ANSWER}; exit 3`, "crash", 1, /exited with status 3/],
  ["echo rs; exit 3", "crash", 0, /no complete answer/],
  ["sleep 60", "timeout", 0, /time limit of 2 s/],
  ["yes rs", "output-limit", 0, /endless loop/],
])("%s", async (script, verdict, grade, feedback) => {
  const limits = { timeLimit: verdict === "timeout" ? 2 : 60, memoryLimit: 1024 };
  const graded = await gradeSolver({ command: ["sh", "-c", script] }, [trial], limits);
  expect(graded).toMatchObject({ grade, results: [{ verdict }] });
  expect(graded.results[0].feedback.join(" ")).toMatch(feedback);
});
