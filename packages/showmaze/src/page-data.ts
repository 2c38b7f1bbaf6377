import type { Solution } from "@mazekit/types";
import type { ThemeName } from "./drawing/theme.js";

/** What the command writes into the page, as JSON, for the page's script to read. */
export interface PageData {
  names: string[];
  mazeText?: string;
  movesText?: string;
  best?: Solution;
  theme?: ThemeName;
}
