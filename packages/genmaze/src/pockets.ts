import { columnsOf, FLOOR } from "@mazekit/core";
import type { Cell, Maze } from "@mazekit/types";
import { Bag } from "./bag.js";
import type { Random } from "./random.js";
import { BORDER, stepsOf } from "./tiles.js";

/**
 * Tunnels out of every pocket of floor that the start cannot reach. Pockets are met in reading
 * order, so all floor above or to the left is joined already, and a tunnel need only head that way.
 * It runs inside `withinBorder`, on a maze whose first cell is floor.
 */
export function joinPockets(maze: Maze, random: Random): void {
  const { tiles } = maze;
  const up = -columnsOf(maze);
  const left = -1;
  const steps = stepsOf(maze);
  const joined = new Uint8Array(tiles.length);
  const pending = new Bag(maze.width * maze.height);

  const join = (cell: Cell): void => {
    tiles[cell] = FLOOR;
    joined[cell] = 1;
    pending.add(cell);
  };
  const spread = (): void => {
    while (pending.size > 0) {
      const cell = pending.takeNewest();
      for (let side = 0; side < 4; side++) {
        const next = cell + steps[side];
        if (tiles[next] === FLOOR && !joined[next]) join(next);
      }
    }
  };
  const tunnelFrom = (pocket: Cell): void => {
    let cell = pocket;
    join(cell);
    while (!joined[cell + up] && !joined[cell + left]) {
      const step = random.chance(1, 2) ? up : left;
      cell += tiles[cell + step] === BORDER ? up + left - step : step;
      join(cell);
    }
  };

  join(maze.start + 1);
  spread();
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] !== FLOOR || joined[cell]) continue;
    tunnelFrom(cell);
    spread();
  }
}
