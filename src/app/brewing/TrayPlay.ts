import { centreOf } from '../../gui/engine/rects';
import type { Point, Rect, Viewport, Widget } from '../../gui/kit/widget';
import { faceOf } from '../../gui/puzzles/stampTray';
import { colorOfFace, type TileLook } from '../../gui/puzzles/tileLook';
import type { GripOutcome } from '../../gui/puzzles/TrayGrip';
import { TrayView } from '../../gui/puzzles/TrayView';
import type { KeyPress } from '../../platform/input/events';
import type { Cell } from '../../rules/puzzles/board';
import { placePiece, rescueTray } from '../../rules/puzzles/tray/trayGame';
import type { TrayEvent, TrayLog, TrayMove, TrayState, TrayStep } from '../../rules/puzzles/tray/types';
import { formatNumber } from '../../text/formats';
import type { Services } from '../Services';

export type TrayServices = Pick<Services, 'gui' | 'effects' | 'synth' | 'haptics' | 'frames'>;

export interface TrayOptions {
  readonly state: TrayState;
  /** The moves that led to `state`. */
  readonly moves?: TrayLog;
  readonly look: TileLook;
  /** What floats up from a clear. The default is its points. */
  readonly gain?: 'points' | 'gems';
  /** Refreshes the screen that holds the widget. */
  refresh(): void;
  /** After every move and rescue, once its effects have begun. */
  onStep(step: TrayStep): void;
}

/** One ice tray being played: input, rules, animation, sound and effects. A mode draws whatever is around it. */
export class TrayPlay {
  state: TrayState;
  moves: TrayLog;
  private readonly view: TrayView;

  constructor(
    private readonly services: TrayServices,
    private readonly options: TrayOptions,
    signal: AbortSignal,
  ) {
    this.state = options.state;
    this.moves = options.moves ?? [];
    this.view = new TrayView(options.state, options.look, {
      onChange: () => options.refresh(),
      onOutcome: (outcome) => this.act(outcome),
    });
    services.frames.each((ms) => {
      this.view.advance(ms);
      // Behind a dialog the tray never hears the finger lift.
      if (services.gui.hasModal) this.view.letGo();
    }, signal);
  }

  /** The board and the hand, as large as fits the room given. */
  widget(viewport: Viewport, maxWidth: number, maxHeight: number): Widget {
    return this.view.widget(viewport, maxWidth, maxHeight);
  }

  /** @returns Whether the key was used. */
  key(key: KeyPress): boolean {
    return this.view.key(key);
  }

  /** Allows only this move, or any move again. */
  restrictTo(move: TrayMove | null): void {
    this.view.restrictTo(move);
  }

  /** Also drops a piece that is being carried. */
  setEnabled(isEnabled: boolean): void {
    this.view.setEnabled(isEnabled);
  }

  /** This and the next are in GUI pixels, like `Gui.rectOf`, and need the widget to have been laid out. */
  slotRect(slot: number): Rect {
    return this.onScreen(this.view.slotRect(slot));
  }

  moveRect(move: TrayMove): Rect {
    return this.onScreen(this.view.moveRect(move));
  }

  rescue(): void {
    this.apply(rescueTray(this.state), 'rescue');
  }

  private apply(step: TrayStep, move: TrayLog[number]): void {
    if (step.state !== this.state) this.moves = [...this.moves, move];
    this.state = step.state;
    this.view.show(step, this.services.gui.reducedMotion);
    for (const event of step.events) this.show(event);
    this.options.onStep(step);
  }

  private act(outcome: NonNullable<GripOutcome>): void {
    if (outcome === 'lifted') this.services.synth.play('click');
    else if (outcome === 'refused') this.services.synth.play('tick', -14);
    else this.apply(placePiece(this.state, outcome), [outcome.slot, outcome.row, outcome.column]);
  }

  private show(event: TrayEvent): void {
    const { effects, synth, haptics } = this.services;
    if (event.type === 'placed') {
      synth.play('pop', -event.tiles.length);
      haptics.pulse('light');
    }
    if (event.type !== 'cleared' && event.type !== 'rescued') return;
    for (const tile of event.tiles)
      effects.sparks(this.middleOf([tile]), colorOfFace(faceOf(tile), this.options.look), 6);
    if (event.tiles.some(({ gem }) => gem)) synth.play('ice');
    if (event.type === 'rescued') return synth.play('star');

    synth.play('success', Math.min(12, 2 * (event.combo - 1)));
    const gain = this.options.gain === 'gems' ? event.gems : event.points;
    if (gain > 0) effects.float(`+${formatNumber(gain)}`, this.middleOf(event.tiles));
    effects.combo(event.combo, this.middleOf([{ row: 0, column: (this.state.config.size - 1) / 2 }]));
  }

  private middleOf(cells: readonly Cell[]): Point {
    const mean = (axis: keyof Cell): number => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
    return centreOf(this.onScreen(this.view.cellRect({ row: mean('row'), column: mean('column') })));
  }

  private onScreen(rect: Rect): Rect {
    const { x = 0, y = 0 } = this.services.gui.rectOf('tray') ?? {};
    return { ...rect, x: rect.x + x, y: rect.y + y };
  }
}
