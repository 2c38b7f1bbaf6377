import { InputError } from "@mazekit/core";
import cpp from "../starters/solvemaze.cpp?raw";
import java from "../starters/solvemaze.java?raw";
import javascript from "../starters/solvemaze.js?raw";
import python from "../starters/solvemaze.py?raw";

const STARTERS = [
  { names: ["python", "py", "python3"], text: python },
  { names: ["cpp", "c++"], text: cpp },
  { names: ["java"], text: java },
  { names: ["javascript", "js", "node"], text: javascript },
];

export const STARTER_LANGUAGES: string = STARTERS.map(({ names }) => names[0]).join(", ");

export function starterFor(language: string): string {
  const starter = STARTERS.find(({ names }) => names.includes(language.toLowerCase()));
  if (starter) return starter.text;
  throw new InputError(`there is no starter for "${language}"; choose from ${STARTER_LANGUAGES}`);
}
