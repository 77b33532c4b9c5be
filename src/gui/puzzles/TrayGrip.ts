import type { KeyPress, PointerTouch } from '../../platform/input/events';
import { type Cell, isSameCell } from '../../rules/puzzles/board';
import { legalMoves, spanOf } from '../../rules/puzzles/tray/placement';
import type { TrayMove, TrayState } from '../../rules/puzzles/tray/types';
import { contains } from '../engine/rects';
import type { Point, Rect } from '../kit/widget';
import { CONFIRM_KEYS, stepOfKey } from '../kit/keys';
import type { TileBoard } from './TileBoard';

/** How far a piece is pulled to a place where it fits, in cells. The tutorial's one move pulls harder. */
const SNAP = { free: 0.85, shown: 2.5 };
/** A pointer that travels less than this, in GUI pixels, has tapped. */
const TAP_TRAVEL = 10;
/** A finger hides what is under it, so the piece's bottom edge rides this many cells higher. */
const FINGER_CLEARANCE = 0.45;

export interface Grip {
  readonly slot: number;
  /** The middle of the piece while a pointer carries it. */
  readonly carriedAt?: Point;
  /** Where the keys have put it, whether or not it fits there. */
  readonly cursor?: Cell;
}

export type GripOutcome = TrayMove | 'lifted' | 'refused' | null;

/** Turns pointers and keys into tray moves: by dragging, by a tap on a piece and one on the board, or by arrows. */
export class TrayGrip {
  grip: Grip | null = null;
  /** The slot that the keys are on while no piece is held. */
  focus = 0;
  /** The only move allowed, in a tutorial. */
  only: TrayMove | null = null;
  /** The pointer that carries the piece, and where it landed. */
  private landing: PointerTouch | null = null;

  constructor(private readonly board: TileBoard) {}

  release(): void {
    this.grip = null;
    this.landing = null;
  }

  /** Where the held piece would land now. */
  target(state: TrayState): TrayMove | null {
    const { slot, carriedAt, cursor } = this.grip ?? {};
    if (slot === undefined) return null;
    if (!carriedAt) return this.allowed(state, slot).find((move) => cursor && isSameCell(move, cursor)) ?? null;
    return this.nearest(state, slot, carriedAt, this.only ? SNAP.shown : SNAP.free);
  }

  pointer(state: TrayState, touch: PointerTouch, slots: readonly Rect[]): GripOutcome {
    const landing = this.landing ?? (touch.phase === 'down' ? touch : null);
    if (landing?.id !== touch.id) return null;
    const slotUnder = slots.findIndex((rect) => contains(rect, landing));
    const slot = slotUnder >= 0 ? slotUnder : this.grip?.slot;
    if (slot === undefined || !this.canLift(state, slot)) return null;

    const { rows } = spanOf(state.hand[slot] ?? []);
    const lift = touch.isFinger && slotUnder >= 0 ? (rows / 2 + FINGER_CLEARANCE) * this.board.cellSide : 0;
    this.landing = landing;
    this.grip = { slot, carriedAt: { x: touch.x, y: touch.y - lift } };
    if (touch.phase === 'down') return 'lifted';
    if (touch.phase === 'move') return null;

    const move = this.target(state);
    this.release();
    if (touch.phase === 'cancel') return null;
    if (slotUnder < 0 || Math.hypot(touch.x - landing.x, touch.y - landing.y) >= TAP_TRAVEL) return move ?? 'refused';
    this.grip = { slot };
    return null;
  }

  /** @returns `undefined` for a key that means nothing here. */
  key(state: TrayState, { code, repeat }: KeyPress): GripOutcome | undefined {
    const step = stepOfKey(code);
    const digit = /^(?:Digit|Numpad)([1-3])$/.exec(code)?.[1];
    const cursor = this.grip?.cursor;
    if (digit) return this.lift(state, Number(digit) - 1);
    if (this.grip && (code === 'Escape' || code === 'Backspace')) this.release();
    else if (step && cursor) this.nudge(state, cursor, step);
    else if (step) this.turn(state, step.row + step.column);
    else if (!CONFIRM_KEYS.includes(code)) return undefined;
    else if (!repeat) return cursor ? (this.target(state) ?? 'refused') : this.lift(state, this.focus);
    return null;
  }

  /** Moves the focus on to the next piece that can be lifted; with a `direction` of 0, only if it has to. */
  turn(state: TrayState, direction: number): void {
    const count = state.hand.length;
    const slots = state.hand.map((_, turns) => (this.focus + direction + turns * (direction || 1) + count) % count);
    this.focus = slots.find((slot) => this.canLift(state, slot)) ?? this.focus;
  }

  private canLift(state: TrayState, slot: number): boolean {
    return Boolean(state.hand[slot]) && (this.only?.slot ?? slot) === slot;
  }

  private allowed(state: TrayState, slot: number): TrayMove[] {
    return legalMoves(state).filter((move) => move.slot === slot && (!this.only || isSameCell(move, this.only)));
  }

  private nearest(state: TrayState, slot: number, at: Point, reachCells: number): TrayMove | null {
    const { rows, columns } = spanOf(state.hand[slot] ?? []);
    const distanceTo = ({ row, column }: Cell): number => {
      const middle = this.board.centreOf({ row: row + (rows - 1) / 2, column: column + (columns - 1) / 2 });
      return Math.hypot(middle.x - at.x, middle.y - at.y) / this.board.cellSide;
    };
    const [move] = this.allowed(state, slot).sort((a, b) => distanceTo(a) - distanceTo(b));
    return move && distanceTo(move) <= reachCells ? move : null;
  }

  private lift(state: TrayState, slot: number): GripOutcome {
    if (!this.canLift(state, slot)) return null;
    const middle = this.board.side / 2;
    const cursor = this.nearest(state, slot, { x: middle, y: middle }, Infinity);
    if (!cursor) return 'refused';
    this.release();
    this.focus = slot;
    this.grip = { slot, cursor };
    return 'lifted';
  }

  private nudge(state: TrayState, cursor: Cell, step: Cell): void {
    const { rows, columns } = spanOf(state.hand[this.focus] ?? []);
    const within = (value: number, span: number): number => Math.min(this.board.size - span, Math.max(0, value));
    this.grip = {
      slot: this.focus,
      cursor: { row: within(cursor.row + step.row, rows), column: within(cursor.column + step.column, columns) },
    };
  }
}
