import type { KeyPress, PointerTouch } from '../../platform/input/events';
import { type Cell, indexOfCell, isOnBoard, isSameCell } from '../../rules/puzzles/board';
import type { MatchCells, MatchEvent, MatchState, Swap } from '../../rules/puzzles/match/types';
import { puzzleText } from '../../text/brewing/puzzles';
import { column } from '../kit/boxes';
import { picture } from '../kit/picture';
import type { Stamper, Viewport, Widget } from '../kit/widget';
import { CONFIRM_KEYS, stepOfKey } from '../kit/keys';
import { describeTile, narration } from './narration';
import { type MatchPhase, PHASE_MS, stampMatch } from './stampMatch';
import { TileBoard } from './TileBoard';
import type { TileFace, TileLook } from './tileLook';

/** A drag of this many cells is a swap. */
const SWIPE_CELLS = 0.35;

export interface MatchViewListener {
  onSwap(swap: Swap): void;
  /** An event's turn has come in the playback. */
  onShow(event: MatchEvent, cells: MatchCells): void;
  /** The playback is over. */
  onSettled(): void;
  onChange(): void;
}

/** The match puzzle's board. It reports swaps, and plays a move's events back one after another. */
export class MatchView {
  readonly board: TileBoard;
  isEnabled = true;
  private cells: MatchCells;
  private phases: MatchPhase[] = [];
  private ageMs = 0;
  private isCalm = false;
  private landing: PointerTouch | null = null;
  private picked: Cell | null = null;
  private cursor: Cell;
  private hint: Swap | null = null;

  /** @param faces One for each kind of tile. */
  constructor(
    { cells, config }: MatchState,
    look: TileLook,
    private readonly faces: readonly TileFace[],
    private readonly listener: MatchViewListener,
  ) {
    this.cells = cells;
    this.board = new TileBoard(config.size, look);
    this.cursor = { row: Math.floor(config.size / 2), column: Math.floor(config.size / 2) };
  }

  get isBusy(): boolean {
    return this.phases.length > 0;
  }

  play(swap: Swap, events: readonly MatchEvent[], isCalm: boolean): void {
    let before = this.cells;
    this.phases = events.map((event) => {
      const phase = { event, before, swap };
      if ('cells' in event) before = event.cells;
      return phase;
    });
    Object.assign(this, { cells: before, ageMs: 0, isCalm, hint: null });
    this.announce();
  }

  suggest(swap: Swap | null): void {
    this.hint = swap;
    this.listener.onChange();
  }

  advance(ms: number): void {
    this.ageMs += ms;
    for (let phase = this.phases[0]; phase && this.ageMs >= PHASE_MS[phase.event.type]; phase = this.phases[0]) {
      this.ageMs -= PHASE_MS[phase.event.type];
      this.phases.shift();
      this.announce();
    }
  }

  /** @returns Whether the key was used. */
  key({ code, down, repeat }: KeyPress): boolean {
    const step = stepOfKey(code);
    if (!down || !this.isEnabled) return false;
    if (step) {
      const next = { row: this.cursor.row + step.row, column: this.cursor.column + step.column };
      if (isOnBoard(next, this.board.size)) this.cursor = next;
      if (this.picked && !isSameCell(this.picked, this.cursor)) this.pick(this.cursor);
    } else if (CONFIRM_KEYS.includes(code)) {
      if (!repeat) this.pick(this.cursor);
    } else if (code === 'Escape' && this.picked) this.picked = null;
    else return false;
    this.listener.onChange();
    return true;
  }

  /** The widget's key is `match`. */
  widget({ device, language }: Viewport, side: number): Widget {
    this.board.side = side;
    const { cells, picked, hint, faces } = this;
    const cursor = this.isEnabled && (device === 'keyboard' || device === 'pad') ? this.cursor : null;
    const stamp = (stamper: Stamper): void => {
      const { phases, ageMs, isCalm } = this;
      stampMatch(stamper, this.board, { cells, faces, picked, cursor, hint, phase: phases[0], ageMs, isCalm });
    };
    const board = picture(
      'board',
      {
        ownSheet: true,
        sprites: { stamp, isLive: this.isBusy },
        key: 'match',
        width: side,
        height: side,
        twin: { role: 'img', label: puzzleText[language].board },
        onPointer: (touch) => this.pointer(touch),
      },
      (context) => this.board.paintEmpty(context),
    );
    const face = cursor && faces[cells[indexOfCell(cursor, this.board.size)] ?? 0];
    return column({}, [board, cursor && narration(describeTile(cursor, face ?? 0, picked !== null, language))]);
  }

  private announce(): void {
    const [phase] = this.phases;
    if (phase) this.listener.onShow(phase.event, phase.before);
    else this.listener.onSettled();
    this.listener.onChange();
  }

  private pointer(touch: PointerTouch): void {
    if (!this.isEnabled) return;
    if (touch.phase === 'down') this.landing = touch;
    const { landing, board } = this;
    if (landing?.id !== touch.id) return;
    const from = board.cellUnder(landing);
    const [across, along] = [touch.x - landing.x, touch.y - landing.y];
    const isSwipe = Math.hypot(across, along) > SWIPE_CELLS * board.cellSide;
    if (touch.phase === 'down') this.pick(from);
    else if (isSwipe && touch.phase !== 'cancel') {
      const isLevel = Math.abs(across) > Math.abs(along);
      this.swap(from, {
        row: from.row + (isLevel ? 0 : Math.sign(along)),
        column: from.column + (isLevel ? Math.sign(across) : 0),
      });
    } else if (touch.phase !== 'move') this.landing = null;
  }

  /** Picks a tile up, puts it down again, or swaps it with the neighbour that was picked. */
  private pick(cell: Cell): void {
    const { picked } = this;
    if (!isOnBoard(cell, this.board.size)) return;
    if (picked && Math.abs(picked.row - cell.row) + Math.abs(picked.column - cell.column) === 1)
      this.swap(picked, cell);
    else this.picked = picked && isSameCell(picked, cell) ? null : cell;
    this.listener.onChange();
  }

  private swap(from: Cell, to: Cell): void {
    this.picked = null;
    this.landing = null;
    const { size } = this.board;
    if (!this.isBusy && isOnBoard(from, size) && isOnBoard(to, size)) this.listener.onSwap({ from, to });
    this.listener.onChange();
  }
}
