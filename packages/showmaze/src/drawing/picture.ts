// Lays out a whole picture: the scores, the maze, the legend and how the run ended.
import { columnsOf, formatCount, rowsOf } from "@mazekit/core";
import {
  describeLoss,
  describeMaze,
  describeOutcome,
  describeSolution,
  describeTally,
  nameOfBest,
  titleOf,
} from "../captions.js";
import { isRunOver, type View } from "../view.js";
import { CLOSE_UP_CELL, drawBoard } from "./board.js";
import { wholeMaze } from "./camera.js";
import { WALL_WIDTH } from "./close-up.js";
import { legendOf, SYMBOL_SIZE } from "./legend.js";
import { BITMAP_SCALE, type Font, type Measure, type Picture } from "./shapes.js";
import { type Item, MARGIN, Sheet } from "./sheet.js";
import { THEMES, type Theme, type ThemeName } from "./theme.js";

export interface PictureOptions {
  /** The names of the maze and of any moves. */
  names: string[];
  theme: ThemeName;
}

const LEAST_WIDTH = 560;
const LARGEST_BOARD = 1100;
const LARGEST_CELL = 56;

const TITLE: Font = { size: 17, bold: true };
const SCORE: Font = { size: 44, bold: true };
const LABEL: Font = { size: 15, bold: true };
const BODY: Font = { size: 15 };

/** The side of a cell. Squares in an overview fall on whole pixels of the bitmap, to stay crisp. */
function cellSize(longestSide: number): number {
  const fitted = LARGEST_BOARD / longestSide;
  if (fitted >= CLOSE_UP_CELL) return Math.min(LARGEST_CELL, Math.floor(fitted));
  const pixels = fitted * BITMAP_SCALE;
  return (pixels >= 1 ? Math.floor(pixels) : 1 / Math.ceil(1 / pixels)) / BITMAP_SCALE;
}

function scores(sheet: Sheet, view: View, theme: Theme): Item[] {
  const scoreCard = (points: number, name: string, detail: string, colour: string): Item => {
    const figure = sheet.text(formatCount(points), SCORE, colour, 42);
    const words = [
      sheet.text(name, LABEL, theme.text, 22),
      sheet.text(detail, BODY, theme.quietText, 42),
    ];
    const indent = figure.width + 14;
    return {
      width: indent + Math.max(...words.map(({ width }) => width)),
      draw: (x, y) => [...figure.draw(x, y), ...words.flatMap((word) => word.draw(x + indent, y))],
    };
  };
  const cards: Item[] = [];
  const { game } = view.scene;
  if (game.moves > 0 || isRunOver(view)) {
    cards.push(
      scoreCard(game.score, "This route", describeTally(game.moves, game.coins), theme.trail),
    );
  }
  if (view.best) {
    const { solution } = view.best;
    const detail = describeSolution(solution);
    cards.push(scoreCard(solution.score, nameOfBest(solution), detail, theme.best));
  }
  return cards;
}

function legend(sheet: Sheet, view: View, cell: number, theme: Theme): Item[] {
  return legendOf(view, cell, theme).map(({ label, symbol }) => {
    const text = sheet.text(label, BODY, theme.text, 17.5);
    const indent = SYMBOL_SIZE + 7;
    return {
      width: indent + text.width,
      draw: (x, y) => [
        ...symbol([x + SYMBOL_SIZE / 2, y + SYMBOL_SIZE / 2]),
        ...text.draw(x + indent, y),
      ],
    };
  });
}

export function drawPicture(view: View, options: PictureOptions, measure: Measure): Picture {
  const { maze } = view.scene;
  const theme = THEMES[options.theme];
  const cell = cellSize(Math.max(columnsOf(maze), rowsOf(maze)));
  // A wall drawn in detail is thinner than its cell, and it is the wall that lines up with the text.
  const inset = cell >= CLOSE_UP_CELL ? Math.floor((cell * (1 - WALL_WIDTH)) / 2) : 0;
  const boardWidth = Math.ceil(columnsOf(maze) * cell) - 2 * inset;
  const sheet = new Sheet(Math.max(LEAST_WIDTH, boardWidth), measure);
  const title = titleOf(options.names);
  const facts = describeMaze(maze);
  const heading = [
    sheet.text(title, TITLE, theme.text, 18),
    sheet.text(facts, BODY, theme.quietText, 18),
  ];
  sheet.flow(heading, 14, 32);
  sheet.flow(scores(sheet, view, theme), 44, 56);

  // Marks on the edge of a maze with small cells reach beyond it.
  const clearance = 20 - inset;
  const x = MARGIN - inset + Math.floor((sheet.width - boardWidth) / 2);
  const camera = { x, y: Math.ceil(sheet.y + clearance), cell, region: wholeMaze(maze) };
  sheet.shapes.push(...drawBoard(view, camera, theme, BITMAP_SCALE));
  sheet.y = Math.ceil(camera.y + rowsOf(maze) * cell + clearance);

  sheet.flow(legend(sheet, view, cell, theme), 22, 32);
  const story = [describeOutcome(view), describeLoss(view)].filter(Boolean).join(" ");
  if (story) sheet.paragraph(story, BODY, theme.quietText);
  return {
    width: sheet.width + 2 * MARGIN,
    height: sheet.y + MARGIN - 12,
    background: theme.background,
    description: `${title}: ${facts}. ${story}`.trim(),
    shapes: sheet.shapes,
  };
}
