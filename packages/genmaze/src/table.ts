import { formatCount, InputError } from "@mazekit/core";
import { closest } from "fastest-levenshtein";
import type { Method } from "./method.js";
import { fillFromPath } from "./methods/fill-from-path.js";
import { rPrims } from "./methods/r-prims.js";

/** Every method, in the order that lists, help and the docs show them. */
export const METHODS: readonly Method[] = [rPrims, fillFromPath];

/** The method of that name, in any letter case. */
export function findMethod(name: string): Method {
  const wanted = String(name).toLowerCase();
  const names = METHODS.map((method) => method.name.toLowerCase());
  if (names.includes(wanted)) return METHODS[names.indexOf(wanted)];
  if (/^[\d.]+$/.test(wanted)) {
    throw new InputError(`there is no method "${name}"; a density goes after one: rPrims ${name}`);
  }
  const guess = names.find((known) => known.includes(wanted)) ?? closest(wanted, names);
  throw new InputError(
    `there is no method "${name}"; did you mean ${METHODS[names.indexOf(guess)].name}? ` +
      "(genmaze --list names them all)",
  );
}

/** Refuses a maze too long for the method to finish in reasonable time. */
export function checkReach({ name, longestSide }: Method, width: number, height: number): void {
  if (longestSide === undefined || Math.max(width, height) <= longestSide) return;
  throw new InputError(
    `${name} is too slow past its limit of ${formatCount(longestSide)} cells a side; ` +
      "use kruskal, which looks much the same and works at any size",
  );
}
