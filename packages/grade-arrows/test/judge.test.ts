import { expect, test } from "vitest";
import { judge } from "../src/judge.js";

const trial = { mode: "astar", board: "rrsbb", maxNodes: 100, best: 8, solvable: true } as const;
const BEST = "rrsbb rsrbb rbrsb rbrbs rbsbr sbrbr bsrbr bbrsr bbsrr";
const output = (path: string, nodes = "nodes 100") => `${path.replaceAll(" ", "\n")}\n${nodes}\n`;

test("a best play that uses all its nodes earns 1, however it is typed", () => {
  const full = { verdict: "ok", moves: 8, nodes: 100, ratio: 1, feedback: [] };
  expect(judge(trial, output(BEST))).toEqual(full);
  expect(judge(trial, output(BEST).toUpperCase().replaceAll("\n", " \r\n\r\n"))).toEqual(full);
});

test("a shorter play earns its share, and is told its first mistake", () => {
  expect(judge(trial, output("rrsbb rsrbb srrbb"))).toMatchObject({
    verdict: "ok",
    ratio: 0.25,
    feedback: [
      "The path has 2 moves and misses the goal, which takes 8.",
      "The first mistake is step 2, from rsrbb to srrbb.",
    ],
  });
});

test("a play that stops early on a lost board is told so", () => {
  const lost = { mode: "exhaustive", board: "rbsrb", best: 2, solvable: false } as const;
  const { ratio, feedback } = judge(lost, output("rbsrb sbrrb", "nodes 5000000000"));
  expect(ratio).toBe(0.5);
  expect(feedback.join(" ")).toMatch(/the longest: 2\. It stops at sbrrb, which still has a move/);
});

test.each([
  [output(BEST, "nodes 101"), "node-limit", /101 nodes, but the limit was 100/],
  [output(BEST, ""), "bad-output", /node count is missing/],
  [output(BEST, "nodes -1"), "bad-output", /line 10: the node count/],
  [`thinking\n${output(BEST)}`, "bad-output", /line 1: .*"t"/],
  ["", "bad-output", /empty/],
  [output("bbsrr"), "illegal-path", /must begin with the board given/],
  [output(BEST.split(" ").reverse().join(" ")), "illegal-path", /reversed/],
  [output("rrsbb bbsrr"), "illegal-path", /Step 1, from rrsbb to bbsrr, is illegal/],
  [output(`${BEST} bbsrr`), "illegal-path", /Step 9.*repeated/],
])("answer %# earns 0", (text, verdict, reason) => {
  const judgement = judge(trial, text);
  expect(judgement).toMatchObject({ verdict, ratio: 0 });
  expect(judgement.feedback[0]).toMatch(reason);
});
