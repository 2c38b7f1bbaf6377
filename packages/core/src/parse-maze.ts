import type { Cell, Maze } from "@mazekit/types";
import { InputError } from "./errors.js";
import { columnOf, createMaze, rowOf } from "./grid.js";
import { checkMazeSize } from "./limits.js";
import { describeTextPlace, placeInText } from "./text.js";
import { COIN, FLOOR } from "./tiles.js";
import { counted, describeCharacter } from "./words.js";

/** Reads a maze as people save it. Throws an `InputError` that names the fault and its place. */
export function parseMaze(text: string): Maze {
  const clean = normalise(text);
  const shape = measure(clean);
  const maze = createMaze(shape.columns - 2, shape.rows - 2, FLOOR);
  const encoder = new TextEncoder();
  const doorLines = new Map<number, number>();
  const [startRow, finishRow] = [rowOf(maze, maze.start), rowOf(maze, maze.finish)];
  forEachRow(clean, shape, (row, from, to) => {
    encoder.encodeInto(clean.slice(from, to), maze.tiles.subarray(row * shape.columns));
    if (row === startRow || row === finishRow) doorLines.set(row, from);
  });
  const checkDoor = (door: Cell, name: string, cure: string): void => {
    if (maze.tiles[door] === FLOOR) return;
    const index = (doorLines.get(rowOf(maze, door)) ?? 0) + columnOf(maze, door);
    const blocker = maze.tiles[door] === COIN ? "coin" : "wall";
    const place = describeTextPlace(placeInText(clean, index));
    throw new InputError(`${place}: the ${name} must be a space, not a ${blocker}; ${cure}`);
  };
  checkDoor(maze.start, "start", "leave the second row's first column open");
  checkDoor(
    maze.finish,
    "finish",
    "leave the second-to-last row's last column open, and check that the file is not cut off",
  );
  return maze;
}

/** The text with only `X`, `O`, spaces and LF in it, and every line still in its place. */
function normalise(text: string): string {
  const body = text.replace(/^\ufeff/, "");
  const stranger = body.search(/[^XOxo \r\n]/);
  if (stranger < 0) {
    const upper = body.includes("x") || body.includes("o") ? body.toUpperCase() : body;
    return upper.replaceAll("\r\n", "\n").replaceAll("\r", "\n");
  }
  const place = placeInText(body, stranger);
  throw new InputError(
    `${describeTextPlace(place)}: ${describeCharacter(place.character)} does not belong in a ` +
      `maze; ${cureFor(body, stranger)}`,
  );
}

function cureFor(text: string, stranger: number): string {
  if (/^[UDLR,\s]+$/i.test(text.slice(0, 1000)))
    return "this looks like moves, so give the maze instead";
  const firstWall = text.search(/^X{3}/im);
  if (firstWall > stranger) return "remove the title or other text above the maze";
  return "use only X (wall), O (coin) and spaces";
}

interface Shape {
  columns: number;
  rows: number;
  /** Where the first line with a wall or coin begins, and where the last one ends. */
  from: number;
  to: number;
  /** A coinless one-row maze: its middle row is blank, however an editor trimmed it. */
  hollow: boolean;
}

/** Finds the size without storing anything, so that an oversized maze is refused cheaply. */
function measure(text: string): Shape {
  const shape: Shape = { columns: 0, rows: 0, from: 0, to: 0, hollow: false };
  let hasGap = false;
  forEachLine(text, 0, text.length, (from, inkEnd, end) => {
    if (inkEnd === from) return;
    if (shape.rows === 0) shape.from = from;
    else if (from > shape.to + 1) hasGap = true;
    shape.to = end;
    shape.columns = Math.max(shape.columns, inkEnd - from);
    shape.rows++;
  });
  if (shape.rows === 0) throw new InputError("the maze is empty; make one with `genmaze 15 9`");
  if (hasGap) shape.rows = forEachRow(text, shape, () => {});
  shape.hollow = hasGap && shape.rows === 2;
  if (shape.hollow) shape.rows = 3;
  if (shape.rows < 3 || shape.columns < 3) {
    throw new InputError(
      `the maze has ${counted(shape.rows, "row")} and ${counted(shape.columns, "column")} but ` +
        "needs at least 3 of each; check that the file is not cut off",
    );
  }
  checkMazeSize(shape.columns - 2, shape.rows - 2);
  return shape;
}

/** Visits the lines that are rows, and counts them. A blank line is one only at the full width. */
function forEachRow(
  text: string,
  shape: Shape,
  visit: (row: number, from: number, to: number) => void,
): number {
  let row = 0;
  forEachLine(text, shape.from, shape.to, (from, inkEnd, end) => {
    const isRow = shape.hollow ? row === 1 : end - from === shape.columns;
    if (inkEnd > from || isRow) visit(row++, from, inkEnd);
  });
  return row;
}

/** `inkEnd` is the line's end without its trailing spaces. */
function forEachLine(
  text: string,
  first: number,
  last: number,
  visit: (from: number, inkEnd: number, end: number) => void,
): void {
  for (let from = first; from < last; ) {
    const newline = text.indexOf("\n", from);
    const end = newline < 0 ? text.length : newline;
    let inkEnd = end;
    while (inkEnd > from && text.charCodeAt(inkEnd - 1) === FLOOR) inkEnd--;
    visit(from, inkEnd, end);
    from = end + 1;
  }
}
