import {
  counted,
  describeCell,
  describeCharacter,
  describeTextPlace,
  formatCount,
  neighbour,
  pointsOf,
} from "@mazekit/core";
import type { Maze } from "@mazekit/types";
import type { Pickup, Run } from "./run.js";

// The course's scripts look for "Found a coin" and "Found the finish": no other line may say so.

export function describePickup(maze: Maze, { cell, move }: Pickup): string {
  const points = formatCount(pointsOf(maze).coin);
  return `Found a coin on move ${formatCount(move)}, at ${describeCell(maze, cell)}: +${points}.`;
}

/** Where the run ended, on which move, and why. */
export function describeEnding(maze: Maze, run: Run): string {
  const here = describeCell(maze, run.end);
  const prize = formatCount(pointsOf(maze).finish);
  if (run.outcome === "finished") {
    return `Found the finish on move ${formatCount(run.moves)}, at ${here}: +${prize}.`;
  }
  if (run.blockedMove) {
    const move = `Move ${formatCount(run.moves + 1)} (${run.blockedMove}) from ${here}`;
    if (run.outcome === "out-of-bounds") return `${move} leaves the grid, which ends the game.`;
    const wall = describeCell(maze, neighbour(maze, run.end, run.blockedMove));
    return `${move} hits the wall at ${wall}, which ends the game.`;
  }
  const after = `after ${counted(run.moves, "move")}, at ${here}`;
  if (run.badCharacter) {
    return (
      `At ${describeTextPlace(run.badCharacter)} of the moves, ` +
      `${describeCharacter(run.badCharacter.character)} is not U, D, L or R. ` +
      `That ends the game ${after}.`
    );
  }
  return `The moves ran out ${after}. The finish, at ${describeCell(maze, maze.finish)}, pays ${prize}.`;
}

/** A note on whatever followed the end of the game. */
export function describeIgnored({ ignoredMoves, ignoredCharacter }: Run): string | undefined {
  const ignored = [
    ignoredMoves > 0 && counted(ignoredMoves, "more move"),
    ignoredCharacter && `the text from ${describeTextPlace(ignoredCharacter)}`,
  ].filter(Boolean);
  return ignored.length > 0 ? `The game was over: ignored ${ignored.join(" and ")}.` : undefined;
}

/** The score as a sum. */
export function describeScore(maze: Maze, run: Run): string {
  const points = pointsOf(maze);
  const coins = `${counted(run.coins, "coin")} x ${formatCount(points.coin)}`;
  const finish =
    run.outcome === "finished" ? ` + ${formatCount(points.finish)} for the finish` : "";
  return (
    `Score ${formatCount(run.score)} = ${formatCount(points.start)} to start + ${coins}${finish}` +
    ` - ${counted(run.moves, "move")}.`
  );
}
