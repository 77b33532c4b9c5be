import {
  Armchair,
  Camera as CameraIcon,
  Coffee,
  House,
  type IconNode,
  Link as LinkIcon,
  Menu as MenuIcon,
  Moon,
  PencilLine,
  RotateCcw,
  Settings,
  ShoppingBag,
  Sun,
  Sunrise,
  Sunset,
  X,
} from 'lucide';
import { AfterHoursStage } from '../../cafe/myCafe/AfterHoursStage';
import type { Dresser } from '../../cafe/myCafe/Dresser';
import type { Screen } from '../../gui/Gui';
import type { Choice } from '../../gui/kit/notice';
import type { Viewport, Widget } from '../../gui/kit/widget';
import { choicesScreen } from '../../gui/myCafe/menuScreens';
import { type DockButton, roomHud, type RoomHudModel } from '../../gui/myCafe/roomHud';
import { stepsWithin } from '../../platform/childScope';
import { freshSeed } from '../../platform/freshSeed';
import { isAsAuthored } from '../../rules/myCafe/layouts';
import { distanceToFootprint } from '../../rules/room/footprint';
import { type TimeOfDay, TIMES } from '../../rules/timeOfDay';
import { commonText } from '../../text/common';
import { homeText } from '../../text/home';
import type { Language } from '../../text/language';
import { myCafeText } from '../../text/myCafe/myCafeText';
import { showRushMenu } from '../rush/showRushMenu';
import type { Exits, Services } from '../Services';
import { walkKeysLabel } from '../settings/walkKeysLabel';
import { showNotice } from '../showNotice';
import { askName } from './askName';
import { cafeNameOf } from './cafeNameOf';
import { Decorating } from './Decorating';
import { decorOf, dresserOf } from './dressing';
import { Pastimes } from './Pastimes';
import { pourDrinks } from './pourDrinks';
import { leavesInHand } from './progress';
import { RoamControls, type RoamListener } from './RoamControls';
import { sendLink, showCard } from './sharing';
import { Workshop } from './Workshop';

const TIME_ICONS: Readonly<Record<TimeOfDay, IconNode>> = { morning: Sunrise, noon: Sun, sunset: Sunset, night: Moon };

/** An untimed walk in a café: the player's own, or a friend's, in which nothing is saved. */
export class AfterHours {
  private readonly dresser: Dresser;
  private readonly workshop: Workshop | undefined;
  private readonly pastimes: Pastimes;
  private stage: AfterHoursStage;
  private readonly steps: () => AbortSignal;

  /** @param friendsName Of the café, on a visit. */
  constructor(
    private readonly services: Services,
    private readonly exits: Exits,
    private readonly friendsName?: string,
  ) {
    this.dresser = dresserOf(services.cafe);
    this.workshop =
      friendsName === undefined ? new Workshop(services, this.dresser, services.cafes.houseId) : undefined;
    this.pastimes = new Pastimes(services, this.dresser, this.workshop);
    this.steps = stepsWithin(exits.signal);
    this.stage = this.enterByTheDoor();
    services.cafe.day.cutTo('sunset');
    this.roam();
  }

  decorate(): Decorating | undefined {
    const { workshop } = this;
    return (
      workshop &&
      new Decorating(this.services, this.stage, workshop, { signal: this.nextStep(), onDone: () => this.roam() })
    );
  }

  private get name(): string {
    return this.friendsName ?? cafeNameOf(this.services.save.data, this.services.gui.viewport.language);
  }

  private enterByTheDoor(): AfterHoursStage {
    const { cafe, seed } = this.services;
    const stage = cafe.host(() => new AfterHoursStage(cafe, this.dresser.surfaces, seed ?? freshSeed()));
    this.standAtTheDoor();
    return stage;
  }

  private standAtTheDoor(): void {
    const { cafe } = this.services;
    const { door, spawn } = cafe.props.plan;
    if (!door || !spawn) return;
    cafe.player.respawn(door);
    cafe.player.eye.rotation.set(0.12, Math.atan2(spawn.x - door.x, spawn.z - door.z), 0);
  }

  private nextStep(): AbortSignal {
    const signal = this.steps();
    this.services.effects.clear();
    this.stage.viewpoint.stand();
    return signal;
  }

  private timeButton(language: Language, screen: Screen): DockButton {
    const { day } = this.services.cafe;
    const time = TIMES[day.phase] ?? 'noon';
    const onPress = (): void => {
      day.cutTo((day.phase + 1) % TIMES.length);
      screen.refresh();
    };
    return {
      key: 'time',
      label: myCafeText[language].times[time],
      icon: TIME_ICONS[time],
      disabled: day.isFixed,
      onPress,
    };
  }

  private showRoom(
    listener: RoamListener,
    onEscape: () => void,
    hud: (language: Language, screen: Screen, isAiming: boolean) => RoomHudModel,
  ): AbortSignal {
    const signal = this.nextStep();
    const controls = new RoamControls(this.services, this.stage.viewpoint, listener, signal);
    const screen: Screen = this.services.gui.show(
      {
        view: (viewport) =>
          roomHud(viewport, {
            ...hud(viewport.language, screen, controls.hasCrosshair),
            stickTilt: () => controls.stick,
            onRoomPointer: (touch, room) => controls.pointer(touch, room),
          }),
        onKey(key) {
          if (key.code !== 'Escape') return controls.onKey(key);
          if (key.down && !key.repeat) onEscape();
          return true;
        },
      },
      signal,
    );
    return signal;
  }

  private roam(): void {
    const { services, workshop } = this;
    const { save, gui, preferences, cafe } = services;
    const beds = save.data.myCafe.possessions.filter(
      ({ id, kind }) => workshop && kind === 'cat-bed' && cafe.props.nodeOf(id),
    );
    this.stage.beds = beds.map(({ id }) => cafe.props.placeOf(id));
    this.stage.followFurniture();
    this.pastimes.restoreLamps();
    const signal = this.showRoom(
      { onUse: (at) => this.pastimes.use(this.stage, at) },
      () => this.showMore(signal),
      (language, screen, isAiming) => {
        const words = myCafeText[language];
        const byKeys =
          gui.viewport.device === 'pad'
            ? words.hints.roamByPad
            : words.hints.roamByKeys(walkKeysLabel(preferences.current.keys, language));
        const owners: DockButton[] = [
          { key: 'decorate', label: words.decorate, icon: Armchair, tone: 'green', onPress: () => this.decorate() },
          {
            key: 'shop',
            label: words.shop,
            icon: ShoppingBag,
            tone: 'gold',
            onPress: () => this.decorate()?.openShop(),
          },
          { key: 'drink', label: words.drink, icon: Coffee, onPress: () => this.pour() },
        ];
        return {
          title: this.name,
          leaves: workshop && leavesInHand(save.data),
          corner: { key: 'more', label: words.menu, icon: MenuIcon, onPress: () => this.showMore(signal) },
          hint: isAiming ? byKeys : words.hints.roam,
          hasCrosshair: isAiming,
          dock: [
            ...(workshop ? owners : []),
            this.timeButton(language, screen),
            { key: 'photo', label: words.photo, icon: CameraIcon, onPress: () => this.photograph() },
          ],
        };
      },
    );
    // Furniture may have been put down where the player stood.
    if (cafe.props.plan.footprints.some((footprint) => distanceToFootprint(cafe.player.feet, footprint) === 0))
      this.standAtTheDoor();
    showRushMenu(services, signal, this.friendsName);
  }

  private photograph(): void {
    const signal = this.showRoom(
      { onUse: () => undefined, flies: true },
      () => this.roam(),
      (language, screen) => ({
        dock: [
          this.timeButton(language, screen),
          {
            key: 'shutter',
            label: myCafeText[language].shutter,
            icon: CameraIcon,
            tone: 'gold',
            onPress: () => showCard(this.services, { cafeName: this.name }, signal),
          },
          { key: 'done', label: myCafeText[language].done, icon: X, onPress: () => this.roam() },
        ],
      }),
    );
    this.stage.viewpoint.fly();
  }

  private pour(): void {
    pourDrinks(this.services, this.nextStep(), () => {
      this.stage = this.enterByTheDoor();
      this.roam();
    });
  }

  private showMore(signal: AbortSignal): void {
    const { services, workshop, exits } = this;
    const { gui, save } = services;
    const onRename = (): void => {
      screen.close();
      askName(services, signal, () => this.redress());
    };
    const view = (viewport: Viewport): Widget => {
      const { language } = viewport;
      const [words, common] = [myCafeText[language], commonText[language]];
      const owners: Choice[] = !workshop
        ? []
        : [
            { label: words.rename, icon: PencilLine, onPress: onRename },
            {
              label: words.invite,
              icon: LinkIcon,
              onPress: () =>
                void sendLink(services, { mode: 'visit', ...decorOf(save.data, workshop.layout, language) }),
            },
            {
              label: words.reset,
              icon: RotateCcw,
              disabled: isAsAuthored(workshop.layout),
              onPress: () => this.askToReset(workshop, signal),
            },
          ];
      const choices: Choice[] = [
        ...owners,
        { label: common.settings, icon: Settings, onPress: exits.openSettings },
        { label: common.home, icon: House, tone: 'soft', onPress: exits.goHome },
      ];
      return choicesScreen(viewport, {
        title: homeText[language].modes.myCafe,
        columns: viewport.short ? 2 : 1,
        choices,
        onClose: screen.close,
      });
    };
    const screen: Screen = gui.show({ view }, signal);
  }

  private redress(): void {
    this.workshop?.show();
    this.roam();
  }

  private askToReset(workshop: Workshop, signal: AbortSignal): void {
    const onPress = (): void => {
      workshop.attempt({ cafe: workshop.layout.cafe, changes: [] });
      this.roam();
    };
    showNotice(
      this.services.gui,
      (language) => ({
        title: myCafeText[language].reset,
        message: myCafeText[language].resetQuestion,
        choices: [{ label: commonText[language].cancel }, { label: commonText[language].ok, onPress }],
      }),
      { signal },
    );
  }
}
