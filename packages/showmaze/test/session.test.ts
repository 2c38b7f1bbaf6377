import { expect, test } from "vitest";
import { coinStates } from "../src/view.js";
import { press, sample, sampleMoves, sessionOf } from "./sample.js";

test.each(["right right right down up left", "d d d s w a", "l l l j k h"])(
  "%s moves",
  async (keys) => {
    const session = await press(sessionOf(), keys);
    expect([session.movesToSave, session.scene.game.score]).toEqual(["RRRDUL", 129]);
  },
);

test("a wall ends the game, and undo brings it back", async () => {
  const session = await press(sessionOf(), "d w d d");
  expect(session.movesToSave).toBe("RU");
  expect(session.remarks[0]).toMatch(/^Move 2 \(U\).*hits the wall/);
  await press(session, "u d");
  expect([session.movesToSave, session.remarks]).toEqual(["RR", []]);
});

test("undo puts a coin back, and restart can be taken back too", async () => {
  const session = await press(sessionOf(), "d d d s s a");
  expect(session.scene.game.score).toBe(156);
  expect((await press(session, "u")).scene.game).toMatchObject({ score: 130, coins: 0 });
  expect((await press(session, "r")).movesToSave).toBe("");
  expect((await press(session, "end")).scene.game.score).toBe(156);
});

test("following the hints after a detour earns what they promise", async () => {
  const session = await press(sessionOf(), "d d d s s a d a ?");
  expect(session.remarks).toEqual(["Hint: go right. The most you can still score is 597."]);
  while (session.view.hint) await session.perform(session.view.hint[0]);
  expect(session.scene.game).toMatchObject({ score: 597, ending: "finished" });
});

test("a hint goes away when the player leaves it", async () => {
  const session = await press(sessionOf(), "d ? d");
  expect(session.view.hint).toBe("RDDL");
  expect((await press(session, "a")).view.hint).toBeUndefined();
});

test("no coin is missed while a game by hand goes on", async () => {
  const coin = sample.tiles.indexOf("O".charCodeAt(0));
  const session = await press(sessionOf(), "b d");
  expect(coinStates(session.view)(coin)).toBe("waiting");
  expect(coinStates((await press(session, "w")).view)(coin)).toBe("missed");
});

test("a replay plays, pauses, steps, changes speed and stops at the end", async () => {
  const session = await press(sessionOf(sampleMoves), "space");
  const after = (ms: number) => {
    session.tick(ms);
    return session.scene.position;
  };
  expect([after(100), after(400)]).toEqual([0, 4]);
  await press(session, "space");
  expect(after(1000)).toBe(4);
  await press(session, "left left right down space");
  expect(after(1000)).toBe(7);
  expect([after(60_000), session.playing, session.scene.game.score]).toEqual([38, false, 475]);
});

test("playing on from a replay leaves the replay whole", async () => {
  const session = await press(sessionOf(sampleMoves), "right right right p right");
  expect(session.movesToSave).toBe("RRRR");
  expect((await press(session, "p")).scene.position).toBe(3);
  expect((await press(session, "end")).scene.game.score).toBe(475);
});

test("watching the best route keeps the moves made by hand", async () => {
  const session = await press(sessionOf(), "d d a");
  session.watchBest(await session.findBest());
  session.tick(60_000);
  expect(session.scene.game.score).toBe(599);
  expect((await press(session, "p")).movesToSave).toBe("RRL");
});

test.each([
  ["", /ran out after 0 moves/],
  ["RR?R", /line 1, column 3 of the moves, "\?"/],
  [`${sampleMoves}LL`, /Found the finish.*ignored 2 more moves/],
])("the end of the moves %j is explained", async (moves, remark) => {
  expect((await press(sessionOf(moves), "end")).remarks[0]).toMatch(remark);
});

test("an unproven route is not called the best, and may be beaten", async () => {
  const session = await press(sessionOf(sampleMoves), "end");
  session.showBest({
    moves: "",
    score: 135,
    upperBound: 640,
    optimal: false,
    coins: 0,
    finished: false,
  });
  expect(session.remarks[1]).toBe("This route beats the best route found by 340 points.");
});
