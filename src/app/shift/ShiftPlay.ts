import { BookOpen } from 'lucide';
import { RUSH_LOOKS } from '../../content/looks';
import type { Screen } from '../../gui/Gui';
import { column } from '../../gui/kit/boxes';
import type { Viewport, Widget } from '../../gui/kit/widget';
import { crosshair } from '../../gui/shift/crosshair';
import { type OrderModel, PATIENCE_STEPS } from '../../gui/shift/orderCard';
import { pauseModal } from '../../gui/shift/pauseModal';
import { shiftHud } from '../../gui/shift/shiftHud';
import { LONGEST_STEP_MS } from '../../platform/FrameClock';
import type { KeyPress } from '../../platform/input/events';
import { onInterruption } from '../../platform/onInterruption';
import type { ShiftCommand, ShiftEvent } from '../../rules/shift/types';
import { KEY_ACTIONS } from '../../save/sections/settings';
import { commonText } from '../../text/common';
import { formatClock } from '../../text/formats';
import { keyLabel } from '../../text/keyLabel';
import { INGREDIENT_NAMES } from '../../text/rush';
import { shiftText } from '../../text/shift';
import type { Exits, Services } from '../Services';
import { showNotice } from '../showNotice';
import { RoomControls } from './RoomControls';
import { shiftActionOf } from './shiftActionOf';
import type { ShiftMode } from './ShiftMode';
import { type ShowServices, showShiftEvent } from './showShiftEvent';

export type ShiftServices = ShowServices & Pick<Services, 'frames' | 'input' | 'preferences'>;

const URGENT_MS = 10_000;
const SLOTS = KEY_ACTIONS.filter((action) => action.startsWith('slot'));

/** Plays one shift in first person, from its start until `exits.signal` aborts. */
export class ShiftPlay {
  private readonly screen: Screen;
  /** A screen of its own, so that looking about never lays the whole HUD out. */
  private readonly sight: Screen;
  private readonly room: RoomControls;
  /** The moment up to which the shift's clock has been run. */
  private clockAt = performance.now();
  /** What the passing of time last showed, so that the HUD is rebuilt only when that changes. */
  private shownTime = '';

  constructor(
    private readonly services: ShiftServices,
    private readonly exits: Pick<Exits, 'signal' | 'openSettings'>,
    private readonly mode: ShiftMode,
  ) {
    const { cafe, gui, frames } = services;
    const { signal } = exits;
    this.sight = gui.show(
      {
        view: (viewport) => this.sightView(viewport),
        foreseen: ({ language }) => column({}, [crosshair(INGREDIENT_NAMES.steamedMilk[language])]),
      },
      signal,
    );
    this.screen = gui.show(
      {
        view: (viewport) => this.view(viewport),
        foreseen: (viewport) => this.view(viewport, this.bench),
        onKey: (key) => this.onKey(key),
        onBack: () => this.apply({ type: 'pause' }),
      },
      signal,
    );
    this.room = new RoomControls(
      services,
      {
        onStation: (ingredient) => this.send({ type: 'toggle', ingredient }),
        onAim: () => this.sight.refresh(),
        onLockChange: () => this.refresh(),
      },
      signal,
    );
    frames.each((ms, now) => this.onFrame(ms, now), signal);
    onInterruption(() => this.apply({ type: 'pause' }), signal);
    cafe.enterAsPlayer();
    cafe.guests.setCrowd(Object.values(RUSH_LOOKS));
    this.apply({ type: 'start' });
  }

  /** Applies a command that does not come from the player's hands, such as a rescue. */
  apply(command: ShiftCommand): void {
    const { phase } = this.mode.shift.state;
    const events = this.mode.shift.dispatch(command);
    if (events.length === 0) return;
    for (const event of events) showShiftEvent(this.services, this.mode, event);
    this.services.cafe.cup.show(this.mode.shift.state.cup.map((id) => this.mode.ingredient(id).pour));
    this.screen.refresh();
    if (this.mode.shift.state.phase !== phase) this.sight.refresh();
    this.mode.onEvents?.(events);
    for (const event of events) this.follow(event);
  }

  /** Call when what the mode shows has changed without a command. */
  refresh(): void {
    this.sight.refresh();
    this.screen.refresh();
  }

  private get isRunning(): boolean {
    return this.mode.shift.state.phase === 'running';
  }

  private get isUrgent(): boolean {
    return this.isRunning && this.mode.shift.remainingMs <= URGENT_MS;
  }

  private get bench(): readonly string[] {
    return this.mode.shift.state.bench;
  }

  private get clock(): string {
    return this.mode.clock?.() ?? formatClock(this.mode.shift.remainingMs);
  }

  private follow({ type, ...details }: ShiftEvent): void {
    if (type === 'paused' || type === 'ended') {
      this.room.letGo();
      this.services.effects.clear();
    }
    if (['started', 'resumed', 'rescued'].includes(type) && !this.mode.startsUnlocked) this.room.takeCursor();
    if ('won' in details) this.mode.onEnded(details.won);
  }

  /** A press counts at the moment it was made, which on a slow machine can be most of a frame ago. */
  private send(command: ShiftCommand): void {
    this.runClockTo(this.services.input.timeStamp);
    if (this.mode.allows?.(command) ?? true) this.apply(command);
  }

  private runClockTo(now: number): void {
    if (now <= this.clockAt) return;
    const ms = Math.min(LONGEST_STEP_MS, now - this.clockAt) * (this.mode.clockRate?.() ?? 1);
    this.clockAt = now;
    this.apply({ type: 'tick', ms });
  }

  private onFrame(ms: number, now: number): void {
    const { cafe, gui, effects, synth } = this.services;
    const [wasUrgent, clockBefore] = [this.isUrgent, this.clock];
    this.runClockTo(now);
    if (!this.isRunning || this.exits.signal.aborted) return;
    this.room.update(ms, now);
    const { language } = gui.viewport;
    if (this.isUrgent && !wasUrgent) effects.toast(shiftText[language].lastSeconds, 'gold');
    if (this.isUrgent && this.clock !== clockBefore) synth.play('tick', 10 - this.mode.shift.remainingMs / 1000);

    const { order } = this.mode.shift.state;
    const card = order && this.mode.order(order, language);
    // In the last seconds even a patient guest starts to fidget.
    cafe.guests.setImpatience(1 - (card?.patience ?? Math.min(1, this.mode.shift.remainingMs / URGENT_MS)));
    if (this.timeOn(card) !== this.shownTime) this.screen.refresh();
  }

  private timeOn(card: Pick<OrderModel, 'title' | 'patience'> | null): string {
    return [this.clock, card?.title, Math.ceil((card?.patience ?? 0) * PATIENCE_STEPS)].join();
  }

  private onKey(key: KeyPress): boolean {
    const { input, preferences } = this.services;
    const action = shiftActionOf(key, preferences.current.keys);
    const fresh = key.down && !key.repeat;
    if (action === 'pause' && fresh) this.send({ type: this.isRunning ? 'pause' : 'resume' });
    if (!this.isRunning) return action === 'pause';
    if (key.code === 'Escape' && fresh) input.lock.release();

    if (action === 'forward' || action === 'back' || action === 'left' || action === 'right') {
      this.room.key(key, action);
    } else if (fresh && action) {
      const ingredient = this.bench[SLOTS.findIndex((slot) => slot === action)];
      if (ingredient) this.send({ type: 'toggle', ingredient });
      else if (action === 'serve' || action === 'empty') this.send({ type: action });
      else if (action === 'useStation') this.room.useAimed();
    }
    // The stick walks here, so it must not also move the focus.
    return action !== undefined || key.source === 'stick';
  }

  private quit(): void {
    const { mode } = this;
    if (!mode.isOnCourseForRecord()) return mode.onQuit();
    showNotice(
      this.services.gui,
      (language) => ({
        title: shiftText[language].quitTitle,
        message: shiftText[language].quitQuestion,
        choices: [
          { label: commonText[language].cancel },
          { label: shiftText[language].quit, onPress: () => mode.onQuit() },
        ],
      }),
      this.exits,
    );
  }

  private sightView({ language }: Viewport): Widget {
    const { aimedAt, hasCrosshair } = this.room;
    return column({}, [this.isRunning && hasCrosshair && crosshair(aimedAt && INGREDIENT_NAMES[aimedAt][language])]);
  }

  private view(viewport: Viewport, chosen = this.mode.shift.state.cup): Widget {
    const { mode, room } = this;
    const { language } = viewport;
    const { phase, order } = mode.shift.state;
    const { keys } = this.services.preferences.current;
    if (phase === 'ended') return column({});
    if (phase === 'paused') {
      return column({}, [
        pauseModal(viewport, {
          note: shiftText[language].pausedNote,
          quitLabel: mode.quitLabel?.[language],
          onResume: () => this.send({ type: 'resume' }),
          onSettings: this.exits.openSettings,
          extra: mode.showRecipes && { label: shiftText[language].recipes, icon: BookOpen, onPress: mode.showRecipes },
          onQuit: () => this.quit(),
        }),
      ]);
    }
    const card = order && { ticket: order.ticket, ...mode.order(order, language) };
    this.shownTime = this.timeOn(card);
    return shiftHud(viewport, {
      bar: {
        stats: mode.stats(language),
        clock: this.clock,
        urgent: this.isUrgent,
        onPause: () => this.send({ type: 'pause' }),
      },
      order: card,
      ingredientPanel: {
        items: this.bench.map((id, index) => {
          const { name, drawing } = mode.ingredient(id);
          return { id, label: name[language], drawing, keyLabel: keyLabel(keys[SLOTS[index] ?? 'slot1'], language) };
        }),
        chosen,
        serveKey: keyLabel(keys.serve, language),
        emptyKey: keyLabel(keys.empty, language),
        onToggle: (ingredient) => this.send({ type: 'toggle', ingredient }),
        onEmpty: () => this.send({ type: 'empty' }),
        onServe: () => this.send({ type: 'serve' }),
      },
      locked: this.services.input.lock.isLocked,
      stickTilt: () => room.stick,
      onRoomPointer: (touch, size) => room.pointer(touch, size),
    });
  }
}
