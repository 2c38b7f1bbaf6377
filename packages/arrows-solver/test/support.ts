import fc from "fast-check";

/** Boards with anything from few spaces to mostly spaces. */
export function boards(minLength: number, maxLength: number) {
  return fc
    .constantFrom("rrrbbbs", "rbs", "rbss")
    .chain((letters) =>
      fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength, size: "max" }),
    );
}

export const facing = (arrows: number, spaces: number) =>
  "r".repeat(arrows) + "s".repeat(spaces) + "b".repeat(arrows);
