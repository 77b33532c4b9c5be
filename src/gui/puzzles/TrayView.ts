import type { KeyPress, PointerTouch } from '../../platform/input/events';
import type { Cell } from '../../rules/puzzles/board';
import { spanOf } from '../../rules/puzzles/tray/placement';
import type { TrayMove, TrayState, TrayStep } from '../../rules/puzzles/tray/types';
import { puzzleText } from '../../text/brewing/puzzles';
import { column } from '../kit/boxes';
import { picture } from '../kit/picture';
import type { Rect, Viewport, Widget } from '../kit/widget';
import { layOutTray, type TrayLayout } from './layOutTray';
import { describeTray, narration } from './narration';
import { placed } from './paints';
import {
  paintHand,
  paintPiece,
  paintTrayBoard,
  TRAY_ANIMATION_MS,
  type TrayAnimation,
  type TrayScene,
} from './paintTray';
import { SPRITE_CELLS, TileBoard } from './TileBoard';
import type { TileLook } from './tileLook';
import { type GripOutcome, TrayGrip } from './TrayGrip';

export interface TrayViewListener {
  onOutcome(outcome: NonNullable<GripOutcome>): void;
  /** The widget would come out differently now. */
  onChange(): void;
}

/** The ice tray's board and hand. It shows a state and reports moves; whoever owns it applies them. */
export class TrayView {
  private readonly board: TileBoard;
  private readonly hands: TrayGrip;
  private layout: TrayLayout = layOutTray(0, 0);
  private animation: TrayAnimation | null = null;
  private isEnabled = true;
  private shown = 0;

  constructor(
    private state: TrayState,
    look: TileLook,
    private readonly listener: TrayViewListener,
  ) {
    this.board = new TileBoard(state.config.size, look);
    this.hands = new TrayGrip(this.board);
  }

  /** @param isCalm Leaves out bounces and flashes. */
  show({ state, events }: TrayStep, isCalm: boolean): void {
    this.state = state;
    this.shown++;
    this.animation = {
      ageMs: 0,
      placed: events.flatMap((event) => (event.type === 'placed' ? event.tiles : [])),
      cleared: events.flatMap((event) => (event.type === 'cleared' || event.type === 'rescued' ? event.tiles : [])),
      dealt: events.some(({ type }) => type === 'dealt'),
      isCalm,
    };
    this.reset();
  }

  advance(ms: number): void {
    if (!this.animation) return;
    const ageMs = this.animation.ageMs + ms;
    this.animation = ageMs < TRAY_ANIMATION_MS ? { ...this.animation, ageMs } : null;
    if (!this.animation) this.listener.onChange();
  }

  letGo(): void {
    if (this.hands.grip) this.reset();
  }

  restrictTo(move: TrayMove | null): void {
    this.hands.only = move;
    this.reset();
  }

  setEnabled(isEnabled: boolean): void {
    this.isEnabled = isEnabled;
    this.reset();
  }

  /** This and the next two are counted from the widget's top left. */
  cellRect(cell: Cell): Rect {
    return this.board.rectOf(cell);
  }

  moveRect(move: TrayMove): Rect {
    const { rows, columns } = spanOf(this.state.hand[move.slot] ?? [{ row: 0, column: 0 }]);
    return this.board.rectOf(move, rows, columns);
  }

  slotRect(slot: number): Rect {
    return this.layout.slots[slot] ?? this.layout.hand;
  }

  /** @returns Whether the key was used. */
  key(key: KeyPress): boolean {
    const outcome = key.down && this.takesInput ? this.hands.key(this.state, key) : undefined;
    if (outcome === undefined) return false;
    this.listener.onChange();
    if (outcome) this.listener.onOutcome(outcome);
    return true;
  }

  /** As large as fits the room given. The widget's key is `tray`. */
  widget({ device, language }: Viewport, maxWidth: number, maxHeight: number): Widget {
    const layout = (this.layout = layOutTray(maxWidth, maxHeight));
    const { board } = this;
    board.side = layout.side;
    const usesKeys = (device === 'keyboard' || device === 'pad') && this.takesInput;
    const scene = (): TrayScene => ({
      state: this.state,
      grip: this.hands.grip,
      target: this.hands.target(this.state),
      focus: usesKeys ? this.hands.focus : null,
      animation: this.animation,
    });
    const { hand, side } = layout;
    const { grip, focus } = scene();
    const words = puzzleText[language];
    return column(
      {
        key: 'tray',
        width: layout.width,
        height: layout.height,
        alignSelf: 'center',
        onPointer: (touch) => this.pointer(touch),
      },
      [
        picture(
          this.animation ? 'live' : `${this.shown} ${this.aim()}`,
          { key: 'board', width: side, height: side, ownSheet: true, twin: { role: 'img', label: words.board } },
          (context) => paintTrayBoard(context, board, scene()),
        ),
        picture(
          this.animation?.dealt
            ? 'live'
            : `${this.shown} ${grip?.slot} ${Boolean(grip?.carriedAt)} ${Boolean(grip?.cursor)} ${focus}`,
          {
            key: 'hand',
            pin: { left: hand.x, top: hand.y },
            width: hand.width,
            height: hand.height,
            ownSheet: true,
            twin: { role: 'img', label: words.hand },
          },
          (context) => placed(context, { x: -hand.x, y: -hand.y }, () => paintHand(context, board, layout, scene())),
        ),
        this.carriedPiece(),
        usesKeys && narration(describeTray(scene(), language)),
      ],
    );
  }

  private get takesInput(): boolean {
    return this.isEnabled && this.state.status === 'playing';
  }

  /** Changes whenever the held piece's shadow on the board does. */
  private aim(): string {
    const { grip } = this.hands;
    return JSON.stringify([grip?.slot, grip?.cursor, Boolean(grip?.carriedAt), this.hands.target(this.state)]);
  }

  private reset(): void {
    this.hands.release();
    this.hands.turn(this.state, 0);
    this.listener.onChange();
  }

  private pointer(touch: PointerTouch): void {
    if (!this.takesInput) return;
    const before = this.aim();
    const outcome = this.hands.pointer(this.state, touch, this.layout.slots);
    if (this.aim() !== before) this.listener.onChange();
    if (outcome) this.listener.onOutcome(outcome);
  }

  /** Follows the pointer as a motion, so that dragging uploads nothing. */
  private carriedPiece(): Widget | null {
    const { grip } = this.hands;
    const piece = grip?.carriedAt && this.state.hand[grip.slot];
    if (!piece) return null;
    const { rows, columns } = spanOf(piece);
    const lengthOf = (cells: number): number => Math.ceil((cells + SPRITE_CELLS - 1) * this.board.cellSide);
    const [width, height] = [lengthOf(columns), lengthOf(rows)];
    const at = (): { x: number; y: number } => {
      const { x = 0, y = 0 } = this.hands.grip?.carriedAt ?? {};
      return { x: x - width / 2, y: y - height / 2 };
    };
    return picture(
      this.shown,
      {
        key: `carried${grip.slot}`,
        pin: { left: 0, top: 0 },
        width,
        height,
        passThrough: true,
        motion: { durationMs: Infinity, essential: true, at },
      },
      (context) => paintPiece(context, this.board, piece, { x: width / 2, y: height / 2 }, { scale: 0.96 }),
    );
  }
}
