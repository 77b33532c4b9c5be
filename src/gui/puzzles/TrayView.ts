import type { KeyPress, PointerTouch } from '../../platform/input/events';
import type { Cell } from '../../rules/puzzles/board';
import { legalMoves, spanOf } from '../../rules/puzzles/tray/placement';
import type { TrayMove, TrayState, TrayStep } from '../../rules/puzzles/tray/types';
import { puzzleText } from '../../text/brewing/puzzles';
import { column, FILL_PARENT } from '../kit/boxes';
import { picture } from '../kit/picture';
import { sprites } from '../kit/sprites';
import type { Rect, Stamper, Viewport, Widget } from '../kit/widget';
import { layOutTray, type TrayLayout } from './layOutTray';
import { describeTray, narration } from './narration';
import { stampTray, TRAY_ANIMATION_MS, type TrayAnimation, type TrayScene } from './stampTray';
import { leastBoardSide, TileBoard } from './TileBoard';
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
    const layout = (this.layout = layOutTray(maxWidth, maxHeight, leastBoardSide(this.board.size)));
    const { board } = this;
    board.side = layout.side;
    const usesKeys = (device === 'keyboard' || device === 'pad') && this.takesInput;
    const playable = new Set(legalMoves(this.state).map(({ slot }) => slot));
    const scene = (): TrayScene => ({
      state: this.state,
      playable,
      grip: this.hands.grip,
      target: this.hands.target(this.state),
      focus: usesKeys ? this.hands.focus : null,
      animation: this.animation,
    });
    const { hand, side } = layout;
    const stamp = (stamper: Stamper): void => stampTray(stamper, board, layout, scene());
    const isLive = this.animation !== null || this.hands.grip?.carriedAt !== undefined;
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
          board.size,
          { key: 'board', width: side, height: side, ownSheet: true, twin: { role: 'img', label: words.board } },
          (context) => board.paintEmpty(context),
        ),
        picture(
          'well',
          {
            key: 'hand',
            pin: { left: hand.x, top: hand.y },
            width: hand.width,
            height: hand.height,
            ownSheet: true,
            twin: { role: 'img', label: words.hand },
          },
          (context) => board.paintWell(context, { ...hand, x: 0, y: 0 }),
        ),
        // A piece can be carried off the tray.
        sprites({ stamp, isLive, overflows: true }, { key: 'tiles', pin: FILL_PARENT, passThrough: true }),
        usesKeys && narration(describeTray(scene(), language)),
      ],
    );
  }

  private get takesInput(): boolean {
    return this.isEnabled && this.state.status === 'playing';
  }

  /** Changes when a piece is taken up or put down. A carried piece and its shadow follow the pointer by themselves. */
  private holding(): string {
    const { grip } = this.hands;
    return JSON.stringify([grip?.slot, grip?.cursor, Boolean(grip?.carriedAt)]);
  }

  private reset(): void {
    this.hands.release();
    this.hands.turn(this.state, 0);
    this.listener.onChange();
  }

  private pointer(touch: PointerTouch): void {
    if (!this.takesInput) return;
    const before = this.holding();
    const outcome = this.hands.pointer(this.state, touch, this.layout.slots);
    if (this.holding() !== before) this.listener.onChange();
    if (outcome) this.listener.onOutcome(outcome);
  }
}
