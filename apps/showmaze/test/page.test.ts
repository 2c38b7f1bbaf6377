import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { casePath, readCase, run, scratchFolder } from "../../../tests/support/commands.js";
import { findProgram, testWith } from "../../../tests/support/programs.js";

const test = testWith("chromium");
const maze = casePath("sample-maze.txt");
const moves = casePath("sample-moves.txt");
const patiently = { timeout: 30_000 };

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** Opens what showmaze writes. The test fails on any console error or request. */
async function show(args: string[], { name = "page.html", ...device } = {}) {
  const path = join(scratchFolder(), name);
  run("showmaze", [...args, "-o", path]);
  const url = pathToFileURL(path).href;
  browser ??= await chromium.launch({ executablePath: findProgram("chromium") });
  const page = await browser.newPage(device);
  const faults: string[] = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    if (request.url() !== url && !/^(blob|data):/.test(request.url())) faults.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const reads = (page: Page, id: string, text: string | RegExp) =>
  expect
    .poll(() => page.textContent(`#${id}`), patiently)
    .toEqual(typeof text === "string" ? text : expect.stringMatching(text));

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** The maze's pixels, once the next frame is drawn. */
const drawing = (page: Page) =>
  page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    return document.querySelector("#board").toDataURL();
  });

const drop = (page: Page, files: Record<string, string>) =>
  page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, Object.entries(files));

async function download(page: Page, what: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(`#save-${what}`)]);
  return readFileSync(await file.path());
}

test("the sample ends on 475 beside 599, and scrubbing backwards undoes the drawing", async () => {
  const page = await show([maze, moves, "--best"]);
  await reads(page, "score", "475");
  await reads(page, "best-score", "599");
  await press(page, "Home ArrowRight ArrowRight ArrowRight");
  const early = await drawing(page);
  await page.fill("#scrubber", "30");
  await reads(page, "tally", "30 moves, 2 coins");
  expect((await drawing(page)) === early).toBe(false);
  await page.fill("#scrubber", "3");
  await reads(page, "score", "132");
  expect((await drawing(page)) === early).toBe(true);
  await page.selectOption("#speed", "150");
  await page.click("#pause");
  await reads(page, "score", "475");
});

test("keys play, undo and ask for a hint and the best route", async () => {
  const page = await show([maze]);
  await press(page, "ArrowRight d l s j ArrowDown");
  await reads(page, "remarks", /hits the wall/);
  await press(page, "u ?");
  await reads(page, "remarks", /go left.*599/);
  await press(page, "a b");
  await reads(page, "score", "156");
  await reads(page, "best-score", "599");
  expect((await download(page, "moves")).toString()).toBe("R\nR\nR\nD\nD\nL\n");
});

test("the view zooms, pans and fits again", async () => {
  const page = await show([maze]);
  await page.evaluate(() => document.fonts.ready);
  const fitted = await drawing(page);
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await drawing(page)) === fitted, patiently).toBe(false);
  const zoomed = await drawing(page);
  await page.mouse.down();
  await page.mouse.move(500, 350);
  await page.mouse.up();
  expect((await drawing(page)) === zoomed).toBe(false);
  await press(page, "f");
  expect((await drawing(page)) === fitted).toBe(true);
});

test("a phone plays by touch, and nothing runs off its side", async () => {
  const page = await show([maze], { viewport: { width: 360, height: 740 }, hasTouch: true });
  for (const move of "RRRD") await page.tap(`[data-action=${move}]`);
  await reads(page, "phone-score", "Score 131");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("dropped files open, and a bad one is named and changes nothing", async () => {
  const page = await show([]);
  await drop(page, { "b.txt": readCase("sample-moves.txt"), "a.txt": readCase("sample-maze.txt") });
  await reads(page, "score", "475");
  await drop(page, { "<b>bad.txt": "XXXX\n  #X\nX   \nXXXX" });
  await reads(page, "notice-text", /^<b>bad.txt: line 2, column 3: "#"/);
  await reads(page, "title", "a.txt · b.txt");
  await page.setInputFiles("#files", casePath("as-saved/moves-utf16.txt"));
  await reads(page, "title", "a.txt · moves-utf16.txt");
  await reads(page, "score", "475");
  expect(await page.isVisible("#notice")).toBe(false);
});

test("the playground makes the maze that genmaze does, solves it, and gives the files", async () => {
  const page = await show([]);
  await page.fill("[name=width]", "wide");
  await page.click("#generate-button");
  await reads(page, "notice-text", /width must be a whole number.*"wide"/);
  await page.selectOption("#method", "fillFromPath");
  for (const [name, value] of Object.entries({
    width: "12",
    height: "7",
    density: "4",
    seed: "dusk",
  })) {
    await page.fill(`[name=${name}]`, value);
  }
  await page.click("#generate-button");
  const args = "12 7 fillFromPath 4 --seed dusk";
  await reads(page, "title", `genmaze ${args}`);
  const input = run("genmaze", args.split(" ")).stdout;
  expect((await download(page, "maze")).toString()).toBe(input);
  const best = JSON.parse(run("solvemaze", ["--json"], { input }).stdout);
  expect((await download(page, "best")).length).toBe(2 * best.moves.length);
  await page.click("#watch-best");
  await press(page, "End");
  await reads(page, "score", String(best.score));
  expect((await download(page, "svg")).toString()).toContain(`>${best.score}</text>`);
  expect(decode(await download(page, "png")).width).toBeGreaterThan(1000);
});

test("the page plays on while a hard maze is solved", async () => {
  const page = await show([]);
  const hard = run("genmaze", "101 101 rPrims 5 --coins 300 --seed 1".split(" ")).stdout;
  await drop(page, { "hard.txt": hard });
  await reads(page, "title", "hard.txt");
  // One task on the page's thread, so the move is seen before any answer can be.
  const seen = await page.evaluate(() => {
    for (const action of ["best", "R"]) document.querySelector(`[data-action=${action}]`).click();
    return ["remarks", "tally"].map((id) => document.getElementById(id).textContent);
  });
  expect(seen).toEqual(["Solving…", expect.stringMatching(/^1 move/)]);
  await reads(page, "best-tally", /no route beats/);
  expect(page.workers().length).toBeGreaterThan(0);
});

test("Arrows is played, judged and watched to its goal", async () => {
  const page = await show([]);
  await page.click("#arrows-tab");
  await page.fill("#arrows-text", "rrxbb");
  await press(page, "Enter");
  await reads(page, "notice-text", /"x" at position 3/);
  await page.fill("#arrows-text", "rrsbb");
  await press(page, "Enter");
  for (const cell of [2, 1]) await page.getByLabel(`Cell ${cell}, red`).click();
  await reads(page, "arrows-remark", /lost on move 2/);
  await page.click("#arrows-undo");
  await page.click("#arrows-hint");
  expect(await page.getAttribute(".hinted", "aria-label")).toBe("Cell 4, blue");
  await page.click("#arrows-watch");
  await reads(page, "arrows-remark", "Solved in 8 moves!");
});

test("file names and bad characters stay text in the page and the SVG", async () => {
  const folder = scratchFolder();
  const name = `<!--<script><img src=x>&amp;"'$&{{title}}`;
  const files = [join(folder, name), join(folder, "m\x01.txt")];
  copyFileSync(maze, files[0]);
  writeFileSync(files[1], "RR</script><b>");
  const title = `${name} · m<U+0001>.txt`;
  const page = await show(files);
  await reads(page, "title", title);
  await reads(page, "remarks", /"<" is not U, D, L or R/);
  expect(await page.locator("img").count()).toBe(0);
  const svg = await show(files, { name: "picture.svg" });
  const texts = await svg.evaluate(() =>
    [...document.querySelectorAll("text, parsererror")].map((node) => node.textContent),
  );
  expect(texts[0]).toBe(title);
  expect(texts.join(" ")).toContain('"<" is not');
});
