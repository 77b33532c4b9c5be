import type { Reaction } from '../../cafe/guests/moods';
import { EQUIPMENT_IDS } from '../../content/equipmentIds';
import { BANKER } from '../../content/survival/banker';
import { MENU } from '../../content/survival/menu';
import { POURS } from '../../content/survival/pours';
import { childScope } from '../../platform/childScope';
import type { Bucket } from '../../rules/survival/judge';
import { priceOf } from '../../rules/survival/Menu';
import { hasCustomer, queueOf } from '../../rules/survival/runQueries';
import { CUSTOMERS_PER_DAY, type Run } from '../../rules/survival/types';
import { phaseOf, phaseOfVisit } from '../../rules/timeOfDay';
import { formatDollars } from '../../text/formats';
import { lobbyText } from '../../text/survival/lobbyText';
import { entryOf, namesIn } from '../../text/survival/namesIn';
import { showLatteArt } from '../brewing/showLatteArt';
import type { Services } from '../Services';
import { showMenuBoard } from '../showMenuBoard';

const REACTIONS: Readonly<Record<Bucket, Reaction>> = {
  perfect: 'delighted',
  great: 'pleased',
  good: 'pleased',
  not_bad: 'soSo',
  bad: 'upset',
};
/** Keeps a poorly served guest frowning after their reaction has played. */
const GRUDGES: Partial<Record<Bucket, number>> = { not_bad: 0.55, bad: 0.7 };
/** The board has room for this many drinks, so it lists the most expensive. */
const BOARD_LINES = 10;
const SPEECH_SECONDS = 2.5;

/** Makes the café match a run. It works from the state alone, so resuming looks the same as playing. */
export class CafePresenter {
  private board: { readonly equipment: string; readonly scope: AbortController } | null = null;
  /** Names whoever is at the counter, so that they are brought only once. */
  private visitor: string | null = null;
  private isServed = false;

  constructor(
    private readonly services: Pick<Services, 'cafe' | 'save' | 'preferences'>,
    private readonly signal: AbortSignal,
  ) {
    services.cafe.showView('counter');
  }

  show(run: Run | null, inLobby: boolean): void {
    const { cafe } = this.services;
    const equipment = run?.equipment ?? [];
    cafe.weather.set(run?.forecast[0] ?? 'sunny');
    this.showTime(run);
    cafe.equipment.show(EQUIPMENT_IDS.filter((id) => equipment.includes(id)));
    this.updateMenuBoard(equipment);
    if (!run || inLobby) return;
    this.bringVisitor(run);
    if (this.isServed) return;

    const { cup, poured, art, receipt } = run.visit;
    const pours = hasCustomer(run) ? cup.map((id) => entryOf(POURS, id)) : [];
    cafe.cup.plan(pours);
    cafe.cup.show(pours.slice(0, poured));
    if (run.phase !== 'result' || !receipt) return;
    if (art?.length) showLatteArt(cafe.cup, art);
    cafe.guests.serve(REACTIONS[receipt.judgement.bucket], { stay: true });
    cafe.guests.setImpatience(GRUDGES[receipt.judgement.bucket] ?? 0);
    this.isServed = true;
  }

  /** A day runs from morning to night over its guests. A run that is resumed opens at its hour. */
  private showTime(run: Run | null): void {
    const { day } = this.services.cafe;
    const phase = run ? phaseOfVisit(run.slot, CUSTOMERS_PER_DAY) : phaseOf('morning');
    if (this.visitor === null) day.cutTo(phase);
    else day.passTo(phase);
  }

  private bringVisitor(run: Run): void {
    const { guests, cup } = this.services.cafe;
    const hasBanker = run.phase === 'opening' || run.phase === 'payment';
    const visitor = hasCustomer(run) ? `${run.runSeed}/${run.day}/${run.slot}` : hasBanker ? 'banker' : null;
    if (visitor === this.visitor) return;
    this.visitor = visitor;
    this.isServed = false;
    cup.preview(null);
    if (visitor === null) return guests.dismiss();
    const [look = BANKER, ...upcoming] = hasBanker
      ? []
      : queueOf(run).map(({ customer }) => MENU.customer(customer).look);
    guests.bring(look, upcoming);
    guests.speak(SPEECH_SECONDS);
  }

  private updateMenuBoard(equipment: readonly string[]): void {
    if (this.board?.equipment === equipment.join()) return;
    this.board?.scope.abort();
    this.board = { equipment: equipment.join(), scope: childScope(this.signal) };
    const recipes = MENU.bar(equipment)
      .recipes.toSorted((a, b) => priceOf(a) - priceOf(b))
      .slice(-BOARD_LINES);
    showMenuBoard(
      this.services,
      (language) => ({
        title: lobbyText[language].menuBoard,
        lines: recipes.map((recipe) => ({
          name: namesIn(language).recipe(recipe.id),
          price: formatDollars(priceOf(recipe)),
        })),
      }),
      this.board.scope.signal,
    );
  }
}
