import { ArrowsGame, type Move } from "@mazekit/arrows-solver";
import { counted } from "@mazekit/core";
import { animateMove, setUpBoard, showBoard } from "./arrows-board.js";
import { Background } from "./background.js";
import { attempt, byId, onClick, onKey, onSubmit, setText } from "./dom.js";
import { onThemeChange } from "./theme.js";

const BEAT_MS = 380;
/** A longer play than this is watched several moves a beat. */
const MOST_BEATS = 150;

/** Arrows, played by hand or watched. Every search runs in the background. */
export class ArrowsPanel {
  private game!: ArrowsGame;
  /** The cell that each move began on. */
  private moved: number[] = [];
  private readonly background = new Background();
  private watching: number | undefined;

  constructor() {
    const actions: Record<string, () => unknown> = {
      undo: () => this.rewindTo(this.game.moves - 1),
      restart: () => this.rewindTo(0),
      hint: () => this.hint(),
      watch: () => (this.watching ? this.settle() : this.watch()),
    };
    for (const [name, action] of Object.entries(actions)) onClick(`arrows-${name}`, action);
    const keys: Record<string, string> = { u: "undo", r: "restart", "?": "hint", space: "watch" };
    onKey("arrows", (key) => {
      if (key in keys) attempt(actions[keys[key]]);
      return key in keys;
    });
    onSubmit("arrows-form", () => this.setUp());
    onThemeChange(() => showBoard(this.game));
    attempt(() => this.setUp());
  }

  private setUp(): Promise<void> {
    this.game = new ArrowsGame(byId<HTMLInputElement>("arrows-text").value);
    this.moved = [];
    setUpBoard(this.game.board.length, (cell) => attempt(() => this.move([cell]) && this.settle()));
    return this.settle();
  }

  /** Moves the arrows in these cells, one after another. Returns whether the last could move. */
  private move(cells: number[]): boolean {
    let last: Move | undefined;
    for (const cell of cells) {
      last = this.game.move(cell);
      if (last) this.moved.push(cell);
    }
    if (!last) return false;
    this.show();
    animateMove(last);
    return true;
  }

  private rewindTo(moves: number): Promise<void> {
    while (this.game.moves > moves && this.game.undo()) this.moved.pop();
    return this.settle();
  }

  private show(hinted?: number): void {
    showBoard(this.game, hinted);
    setText("arrows-moves", `${counted(this.game.moves, "move")}.`);
    setText("arrows-watch", this.watching ? "Pause" : "Watch it solved");
  }

  /** Stops any watching, and says where the game stands. */
  private async settle(hinted?: number): Promise<void> {
    clearInterval(this.watching);
    this.watching = undefined;
    this.show(hinted);
    setText("arrows-remark", "Thinking…");
    setText("arrows-remark", await this.background.run("judgeArrows", this.game.start, this.moved));
  }

  private async hint(): Promise<void> {
    this.settle();
    const [first] = await this.background.run("solveArrows", this.game.board);
    await this.settle(first?.from);
  }

  private async watch(): Promise<void> {
    if (this.game.status !== "playing") this.rewindTo(0);
    setText("arrows-remark", "Solving…");
    const cells = (await this.background.run("solveArrows", this.game.board)).map(
      ({ from }) => from,
    );
    const movesABeat = Math.ceil(cells.length / MOST_BEATS);
    this.watching = setInterval(() => {
      this.move(cells.splice(0, movesABeat));
      if (cells.length === 0) attempt(() => this.settle());
    }, BEAT_MS);
    this.show();
    setText("arrows-remark", "Playing on from here.");
  }
}
