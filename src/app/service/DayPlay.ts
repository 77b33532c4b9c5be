import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { BookOpen } from 'lucide';
import { ServiceStage } from '../../cafe/service/ServiceStage';
import type { Screen } from '../../gui/Gui';
import { column, FILL_PARENT } from '../../gui/kit/boxes';
import { modal } from '../../gui/kit/modal';
import { sprites } from '../../gui/kit/sprites';
import type { Point, Viewport, Widget } from '../../gui/kit/widget';
import { HUD_KEYS } from '../../gui/service/HudModel';
import { menuList } from '../../gui/service/menuList';
import { serviceHud } from '../../gui/service/serviceHud';
import { tablesInPlay } from '../../gui/service/tickets';
import { crosshair } from '../../gui/shift/crosshair';
import { pauseModal } from '../../gui/shift/pauseModal';
import type { KeyPress } from '../../platform/input/events';
import { onInterruption } from '../../platform/onInterruption';
import { distanceBetween } from '../../rules/room/footprint';
import type { Game, ServiceEvent } from '../../rules/service/Game';
import { isWorthShowing, jobsFor } from '../../rules/service/jobs';
import { lessonFor } from '../../rules/service/lessonFor';
import { matchOrders } from '../../rules/service/orders';
import { paceAt } from '../../rules/service/pace';
import { ServiceController } from '../../rules/service/ServiceController';
import type { Place } from '../../rules/service/ServiceFloor';
import { type Barista, type Party, PLAYER, TICK_MS } from '../../rules/service/state';
import { keyLabel } from '../../text/keyLabel';
import { aimPromptFor } from '../../text/service/describeFloor';
import { floorText } from '../../text/service/floorText';
import { weekText } from '../../text/service/weekText';
import type { Exits, Services } from '../Services';
import { walkKeysLabel } from '../settings/walkKeysLabel';
import { Overlay } from './Overlay';
import { ServiceControls } from './ServiceControls';
import { type EventServices, showServiceEvent } from './showServiceEvent';
import { Stops } from './Stops';

export type DayServices = EventServices & Pick<Services, 'cafe' | 'frames' | 'input' | 'preferences'>;

export interface DayListener {
  /** The day's state should be saved as it is now. */
  onProgress(): void;
  onEnded(): void;
  /** The run button, which stays as it is from day to day. */
  readonly legs: { keepsRunning: boolean };
}

/** In ms of the day: between saves, and between looks at what time alone has changed. */
const BEAT_MS = 1000;
/** In metres. Less than this is not worth a command. */
const LEAST_MOVE = 0.005;

/** Plays a day on foot, from whatever state it is in, until `exits.signal` aborts. */
export class DayPlay {
  private readonly controller: ServiceController;
  private readonly stage: ServiceStage;
  private readonly controls: ServiceControls;
  private readonly stops: Stops;
  private readonly overlay: Overlay;
  /** Three screens, so that looking about never lays the HUD out, and the bubbles lie over it. */
  private readonly screens: Readonly<Record<'hud' | 'sight' | 'overlay', Screen>>;
  private isPaused: boolean;
  private isFramed = false;
  private prompt: string | null = null;

  constructor(
    private readonly services: DayServices,
    private readonly exits: Exits,
    private readonly game: Game,
    private readonly listener: DayListener,
  ) {
    const { cafe, gui, frames, input } = services;
    const { signal } = exits;
    this.controller = new ServiceController(game);
    this.stage = cafe.host((backstage) => new ServiceStage(cafe, backstage, game));
    this.stops = new Stops(game, this.stage.guide, (place) => this.use(place));
    this.overlay = new Overlay(gui, game, this.stage);
    this.controls = new ServiceControls(
      services,
      this.stage,
      {
        onUse: (place) => (place ? this.use(place) : services.synth.play('click', -9)),
        onGo: (place) => this.go(place),
        onTable: (index) => this.go(tablesInPlay(game)[index]),
        onPause: () => this.pause(true),
        onLockChange: () => this.refresh(),
        bubbleAt: (at) => this.overlay.placeAt(at),
      },
      signal,
    );
    this.isPaused = this.stage.isStill = game.state.now > 0;
    this.screens = {
      hud: gui.show(
        {
          view: (viewport) => (this.isPaused ? this.pauseView(viewport) : this.hudView(viewport)),
          onKey: (key) => this.press(key),
          onBack: () => this.pause(true),
        },
        signal,
      ),
      overlay: gui.show({ view: () => this.overlayView() }, signal),
      sight: gui.show(
        { view: () => column({}, [!this.isPaused && this.controls.hasCrosshair && crosshair(this.prompt)]) },
        signal,
      ),
    };
    frames.each((ms, now) => this.onFrame(ms, now), signal);
    onInterruption(() => this.pause(true), signal);
    signal.addEventListener('abort', () => (this.stage.isStill = true));
    if (!this.isPaused && input.device === 'mouse') this.controls.takeCursor();
  }

  private get player(): Barista {
    return this.game.state.baristas[PLAYER] as Barista;
  }

  private get isRunning(): boolean {
    return this.listener.legs.keepsRunning || this.controls.holdsRun;
  }

  private toggleRunning(): void {
    const { effects, gui } = this.services;
    const { legs } = this.listener;
    legs.keepsRunning = !legs.keepsRunning;
    if (legs.keepsRunning) effects.toast(floorText[gui.viewport.language].toasts.running);
    this.screens.hud.refresh();
  }

  private refresh(): void {
    for (const screen of Object.values(this.screens)) screen.refresh();
  }

  private pause(isPaused: boolean): void {
    const { effects, input } = this.services;
    this.isPaused = this.stage.isStill = isPaused;
    if (isPaused) {
      this.stops.clear();
      this.controls.letGo();
      effects.clear();
      this.listener.onProgress();
    } else if (input.device === 'mouse') this.controls.takeCursor();
    this.refresh();
  }

  private press(key: KeyPress): boolean {
    if (!this.isPaused) return this.controls.press(key);
    if (!this.controls.isPauseKey(key)) return false;
    if (key.down && !key.repeat) this.pause(false);
    return true;
  }

  private go(place: Place | undefined): void {
    if (!place) return;
    const { synth, effects, gui } = this.services;
    this.sendPlace();
    synth.play('click');
    if (!this.stops.add(place, this.services.input.timeStamp))
      effects.toast(floorText[gui.viewport.language].toasts.queueFull);
    this.screens.hud.refresh();
  }

  private use(place: Place): void {
    this.sendPlace();
    this.show(this.controller.dispatch({ type: 'use', barista: PLAYER, place: place.id }));
  }

  /** Tells the rules where Havok has put the player, and whom they have run into on the way. */
  private sendPlace(): void {
    const { player, controller } = this;
    const [{ x, z }, { isRunning }] = [this.services.cafe.player.feet, this];
    if (!(distanceBetween(player, { x, z }) > LEAST_MOVE)) return;
    const hasBumped = isRunning && player.tray.length > 0 && this.stage.bumps(player, { x, z });
    controller.dispatch({ type: 'move', barista: PLAYER, x, z, isRunning });
    if (hasBumped) this.show(controller.dispatch({ type: 'bump', barista: PLAYER }));
  }

  private show(events: readonly ServiceEvent[]): void {
    for (const event of events) {
      this.stage.react(event);
      showServiceEvent(this.services, this.game, event, (party) => this.pixelOver(party));
      if (event.type === 'spilled') this.stops.clear();
    }
    if (events.length > 0) this.screens.hud.refresh();
  }

  private pixelOver({ table }: Party): Point {
    const { gui } = this.services;
    const view = gui.rectOf(HUD_KEYS.view) ?? gui.metrics.safeArea;
    const { x, y } = this.overlay.pixelOf(this.stage.on(this.game.floor.tables[table ?? 0] as Place));
    return {
      x: Clamp(x, view.x + 110, view.x + view.width - 110),
      y: Clamp(y - 60, view.y + 50, view.y + Math.max(50, view.height)),
    };
  }

  private onFrame(ms: number, now: number): void {
    if (this.isPaused) return;
    const { game, controls, stops, controller } = this;
    const { cafe, gui } = this.services;
    const beatBefore = Math.floor(game.state.now / BEAT_MS);
    controls.update(ms, now);
    if (controls.isWalking) this.takeOver();
    cafe.player.speed = paceAt(game, this.player, this.isRunning);
    if (stops.places.length > 0 && !this.stage.guide.isWalking) this.sendPlace();
    stops.update();
    if (controller.spareMs + ms >= TICK_MS) this.sendPlace();
    this.show(controller.advance(ms));
    if (game.state.outcome !== 'open') return this.listener.onEnded();
    if (Math.floor(game.state.now / BEAT_MS) > beatBefore) {
      this.listener.onProgress();
      this.screens.hud.refresh();
    }
    const aimedAt = (this.overlay.aimedAt = controls.hasCrosshair ? controls.aimedAt : undefined);
    const { language, device } = gui.viewport;
    const useKey = device === 'pad' ? 'A' : keyLabel(controls.useKey, language);
    const prompt = aimedAt ? aimPromptFor(game, aimedAt, useKey, language) : null;
    if (prompt !== this.prompt) this.screens.sight.refresh();
    this.prompt = prompt;
    this.frameStage();
  }

  /** Walking by hand ends any walk that was asked for. */
  private takeOver(): void {
    this.stage.guide.stopTurning();
    if (this.stops.places.length > 0) this.screens.hud.refresh();
    this.stops.clear();
  }

  /** Fits the tray, and where the player is turned to look, to what the HUD leaves free. */
  private frameStage(): void {
    const { gui } = this.services;
    const { width, height } = gui.metrics.canvas;
    const [tray, view] = [gui.rectOf(HUD_KEYS.tray), gui.rectOf(HUD_KEYS.view)];
    if (!tray || !view) return;
    this.stage.trayFrame = {
      x: (tray.x + tray.width / 2) / width,
      y: (tray.y + tray.height * 0.8) / height,
      width: tray.width / width,
    };
    this.stage.guide.offCentre = {
      left: 1 - (2 * view.x + view.width) / width,
      up: Math.max(0, 1 - (2 * view.y + view.height + tray.height) / height),
    };
    this.stage.guide.isSudden = gui.reducedMotion;
    if (!this.isFramed) this.stage.guide.allowForHud();
    this.isFramed = true;
  }

  private overlayView(): Widget {
    const scene = { isLive: true, stamp: this.overlay.stamp.bind(this.overlay) };
    return column({ passThrough: true }, [
      !this.isPaused && sprites(scene, { key: 'bubbles', pin: FILL_PARENT, bleed: true }),
    ]);
  }

  private hudView(viewport: Viewport): Widget {
    const { game, player, controls, overlay } = this;
    const jobs = jobsFor(game, player).filter(isWorthShowing);
    const lesson = lessonFor(game, player, jobs);
    this.stage.needed = new Set(jobs.map(({ place }) => place.id));
    [overlay.taught, overlay.goal, overlay.jobs] = [lesson?.job?.place, this.stops.places[0], jobs];
    return serviceHud(viewport, {
      game,
      jobs,
      lesson,
      matching: matchOrders(game),
      stops: this.stops.places,
      isRunning: this.listener.legs.keepsRunning,
      hasCrosshair: controls.hasCrosshair,
      walkKeys: walkKeysLabel(this.services.preferences.current.keys, viewport.language),
      useKey: keyLabel(controls.useKey, viewport.language),
      onGo: (place) => this.go(place),
      onRun: () => this.toggleRunning(),
      onPause: () => this.pause(true),
      stickTilt: () => controls.stick,
      onRoomPointer: (touch, size) => controls.pointer(touch, size),
    });
  }

  private pauseView(viewport: Viewport): Widget {
    const words = weekText[viewport.language];
    return column({}, [
      pauseModal(viewport, {
        note: words.pausedNote,
        extra: { label: words.menu, icon: BookOpen, onPress: () => this.showMenu() },
        onResume: () => this.pause(false),
        onSettings: this.exits.openSettings,
        onQuit: this.exits.goHome,
      }),
    ]);
  }

  private showMenu(): void {
    const view = (viewport: Viewport): Widget =>
      modal(viewport, {
        title: weekText[viewport.language].menu,
        body: [menuList(this.game.terms, viewport.language)],
        onClose: () => screen.close(),
      });
    const screen: Screen = this.services.gui.show({ view }, this.exits.signal);
  }
}
