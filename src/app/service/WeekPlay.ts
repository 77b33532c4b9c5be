import type { Cafe } from '../../cafe/Cafe';
import { readStarGoals } from '../../cafe/schema/starGoals';
import { type CardId, CARDS, SERVICE } from '../../content/service';
import type { Painter, Viewport, Widget } from '../../gui/kit/widget';
import type { LeafNote } from '../../gui/myCafe/leavesLine';
import { star } from '../../gui/seasons/star';
import { cardsScreen } from '../../gui/service/cardsScreen';
import { morningScreen } from '../../gui/service/morningScreen';
import { summaryScreen } from '../../gui/service/summaryScreen';
import { stepsWithin } from '../../platform/childScope';
import { freshSeed } from '../../platform/freshSeed';
import { leavesFor } from '../../rules/myCafe/leaves';
import type { FloorPlan } from '../../rules/room/FloorPlan';
import { movesById } from '../../rules/service/arrangement';
import { dealDay } from '../../rules/service/dealDay';
import { findArrangementFault } from '../../rules/service/findArrangementFault';
import type { Game } from '../../rules/service/Game';
import { isPlayable } from '../../rules/service/isPlayable';
import { ServiceFloor } from '../../rules/service/ServiceFloor';
import { type Card, termsOf } from '../../rules/service/terms';
import {
  closeDay,
  newWeek,
  nextMorning,
  offeredCards,
  type StarGoals,
  starsOf,
  type Week,
  WEEK_DAYS,
  withRecord,
} from '../../rules/service/week';
import { formatWon } from '../../text/formats';
import { homeText } from '../../text/home';
import { dishName } from '../../text/service/dishText';
import { weekText } from '../../text/service/weekText';
import { offerCard } from '../myCafe/offerCard';
import { payLeaves } from '../myCafe/payLeaves';
import type { Exits, Services } from '../Services';
import { showMenuBoard } from '../showMenuBoard';
import { arrangeTables } from './arrangeTables';
import { DayPlay, type DayServices } from './DayPlay';

export type WeekServices = Omit<DayServices, 'cafe'> & Pick<Services, 'cafes' | 'save' | 'seed'>;

/** A week as the settings and the URL now ask for it. */
export function beginWeek({ seed, preferences }: WeekServices, { cafe, moves }: Pick<Week, 'cafe' | 'moves'>): Week {
  return newWeek({
    cafe,
    moves,
    seed: seed ?? freshSeed(),
    isSeeded: seed !== undefined,
    isRelaxed: preferences.current.relaxedClock,
  });
}

/** Shows whatever a week has come to, in a café that is ready to be lent, and saves each step of it. */
export class WeekPlay {
  private readonly authored: FloorPlan;
  private readonly goals: StarGoals;
  private readonly cafe: Cafe;
  private readonly legs = { keepsRunning: false };
  private readonly nextStep: () => AbortSignal;
  private leaves: LeafNote | undefined;

  constructor(
    private readonly services: WeekServices,
    private readonly exits: Exits,
    private week: Week,
  ) {
    this.nextStep = stepsWithin(exits.signal);
    const cafe = (this.cafe = this.lend());
    [this.authored, this.goals] = [cafe.props.plan, readStarGoals(cafe.scene.metadata, SERVICE)];
    const { gui, effects } = services;
    if (week.moves.length > 0 && findArrangementFault(this.authored, week.moves)) this.week = { ...week, moves: [] };
    // A day that has ended stands, whatever has become of the room since.
    const hasEnded = week.today !== undefined && week.today.outcome !== 'open';
    const today = hasEnded || this.week.moves === week.moves ? structuredClone(week.today) : undefined;
    const isSound =
      week.phase !== 'open' || hasEnded || (today !== undefined && isPlayable({ ...this.deal(), state: today }));
    this.enter(isSound ? { ...this.week, today } : { ...this.week, phase: 'morning', today: undefined });
    if (!isSound) effects.toast(weekText[gui.viewport.language].dayRestarts);
  }

  private lend(): Cafe {
    return this.services.cafes.lend(
      { time: 'morning', weather: termsOf(SERVICE, this.week).isRaining ? 'rain' : undefined },
      this.week.cafe,
    ) as Cafe;
  }

  private deal(): Game {
    const [terms, floor] = [termsOf(SERVICE, this.week), new ServiceFloor(this.authored, this.week.moves)];
    return { terms, floor, state: dealDay(terms, floor, this.week.seed) };
  }

  /** The day's state goes on changing, so the save gets a copy. */
  private keep(how: 'update' | 'updateQuietly' = 'update'): void {
    const { save } = this.services;
    save[how]({ service: { ...save.data.service, week: structuredClone(this.week) } });
  }

  private enter(week: Week): void {
    this.week = week;
    this.keep();
    const signal = this.nextStep();
    if (week.phase === 'cards') return this.showCards(signal);
    const game = { ...this.deal(), ...(week.today && { state: week.today }) };
    if (game.state.outcome !== 'open') return this.showSummary(game, signal);
    const cafe = this.furnish(game, signal);
    if (week.phase === 'morning') return this.showMorning(game, cafe, signal);
    new DayPlay({ ...this.services, cafe }, { ...this.exits, signal }, game, {
      onProgress: () => this.keep('updateQuietly'),
      onEnded: () => this.endDay(game),
      legs: this.legs,
    });
  }

  private furnish({ terms }: Game, signal: AbortSignal): Cafe {
    const cafe = this.lend();
    const loose = new Set(cafe.props.ids);
    for (const [id, { x, z }] of movesById(this.authored, this.week.moves)) {
      const place = loose.has(id) && cafe.props.placeOf(id);
      if (place) cafe.props.move(id, { ...place, x: place.x + x, z: place.z + z });
    }
    showMenuBoard(
      { ...this.services, cafe },
      (language) => ({
        title: weekText[language].board,
        lines: [...terms.menu.values()].map(({ id, price }) => ({
          name: dishName(id, language),
          price: formatWon(price),
        })),
      }),
      signal,
    );
    return cafe;
  }

  private showMorning({ terms, floor, state }: Game, cafe: Cafe, signal: AbortSignal): void {
    const { week, authored } = this;
    const { gui } = this.services;
    const onDone = (moves: Week['moves']): void => this.enter({ ...week, moves });
    const model = {
      week,
      goals: this.goals,
      terms,
      yesterday:
        week.day === 1 ? terms : termsOf(SERVICE, { ...week, day: week.day - 1, cards: week.cards.slice(0, -1) }),
      parties: state.expected.length,
      hasRainedOff: floor.tables.some((table) => floor.isRainedOff(table, terms)),
      cards: CARDS.map(({ id }) => id).filter((id) => week.cards.includes(id)),
      onOpen: () => this.enter({ ...week, phase: 'open', today: state }),
      onArrange: () =>
        arrangeTables(gui, { authored, moves: week.moves, loose: new Set(cafe.props.ids), onDone }, this.nextStep()),
      onClose: this.exits.goHome,
    };
    gui.show({ view: (viewport) => morningScreen(viewport, model) }, signal);
  }

  private endDay({ state, terms }: Game): void {
    const { save, effects, synth } = this.services;
    const before = save.data;
    const { service } = before;
    const isClosed = state.outcome === 'closed';
    const records = isClosed
      ? withRecord(this.goals, service.records, closeDay(this.week, state, terms))
      : service.records;
    save.update({ service: { ...service, records, week: structuredClone(this.week) } });
    if (!this.week.isSeeded)
      this.leaves = payLeaves(save, leavesFor({ mode: 'service', parties: state.partiesServed }), before);
    effects.clear();
    this.enter(this.week);
    synth.play(isClosed ? 'fanfare' : 'failure');
    if (isClosed && this.week.day === WEEK_DAYS) effects.confetti();
  }

  private showSummary(game: Game, signal: AbortSignal): void {
    const { cafe } = this;
    const week = closeDay(this.week, game.state, game.terms);
    const onNext = (): void => this.enter(game.state.outcome === 'lost' ? beginWeek(this.services, week) : week);
    const onShare = (): void => {
      const emblems = starsOf(this.goals, week).map(
        (isMet): Painter =>
          (pen, side) =>
            star(isMet ? 'earned' : 'emptyOnIvory', side).picture?.paint(pen, side, side),
      );
      const { language } = this.services.gui.viewport;
      const lines = [`${homeText[language].modes.service} · ${weekText[language].won}`];
      offerCard({ ...this.services, cafe }, { headline: formatWon(week.takings), lines, emblems }, signal);
    };
    this.services.gui.show(
      {
        view: (viewport) =>
          summaryScreen(viewport, {
            game,
            week,
            goals: this.goals,
            leaves: this.leaves,
            onShare,
            onNext,
            onHome: this.exits.goHome,
          }),
      },
      signal,
    );
  }

  private showCards(signal: AbortSignal): void {
    const offered = offeredCards(SERVICE, this.week);
    if (offered.length === 0) return this.enter(nextMorning(this.week));
    let chosen: Card | undefined;
    const view = (viewport: Viewport): Widget =>
      cardsScreen(viewport, {
        cards: offered.map(({ id }) => id as CardId),
        chosen: chosen?.id as CardId | undefined,
        onChoose(picked) {
          chosen = offered.find(({ id }) => id === picked);
          screen.refresh();
        },
        onTake: () => this.enter(nextMorning(this.week, chosen)),
        onClose: this.exits.goHome,
      });
    const screen = this.services.gui.show({ view }, signal);
  }
}
