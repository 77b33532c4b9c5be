import { decideUse } from '../../rules/service/decideUse';
import type { Game } from '../../rules/service/Game';
import { dishOf, type Matching, stillNeeded } from '../../rules/service/orders';
import { isInReach, type Place } from '../../rules/service/ServiceFloor';
import { type Barista, type Ingredient, type Item, mostImpatient, partyAt, PLAYER } from '../../rules/service/state';
import type { Refusal, Use } from '../../rules/service/uses';
import type { Language } from '../language';
import { dishList, dishName } from './dishText';
import { floorText } from './floorText';

export function placeName(
  { floor }: Pick<Game, 'floor'>,
  { kind, index }: Pick<Place, 'kind' | 'index'>,
  language: Language,
): string {
  const words = floorText[language];
  if (kind !== 'table') return words.places[kind][0];
  return index === floor.counter.index ? words.counter : words.table(index + 1);
}

export function useName({ kind }: Place, use: Use, language: Language): string {
  const words = floorText[language];
  const name = use.kind === 'add' ? words.adds[kind as Ingredient] : words.uses[use.kind];
  const count = Math.max(use.given.length, use.taken.length);
  return count > 1 ? `${name} ×${count}` : name;
}

export function refusalName({ refused, owed, offered }: Refusal, language: Language): string {
  const words = floorText[language];
  if (owed && offered) return words.notOurs(dishName(offered, language), dishList(owed, language));
  return owed && refused === 'nothingOrdered' ? words.waitingFor(dishList(owed, language)) : words.refusals[refused];
}

/** What the player's press would do there, or why it would do nothing. */
export function promptFor(game: Game, place: Place, language: Language, matching?: Matching): string {
  const use = decideUse(game, game.state.baristas[PLAYER] as Barista, place, matching);
  return 'refused' in use ? refusalName(use, language) : useName(place, use, language);
}

/** Such as "Table 2, Waiting for Iced latte, Most urgent". */
export function describeTable(game: Game, table: Place, isNeeded: boolean, language: Language): string {
  const [words, party] = [floorText[language], partyAt(game.state, table.index)];
  const states = {
    door: '',
    coming: words.refusals.notSettled,
    calling: words.calling,
    waiting: words.waitingFor(dishList(party?.owed ?? [], language)),
    drinking: words.refusals.stillDrinking,
  };
  const vacant = game.state.tables[table.index]?.length ? words.dirty : promptFor(game, table, language);
  return [
    placeName(game, table, language),
    party ? states[party.phase] : vacant,
    party && party === mostImpatient(game.state) && words.longest,
    isNeeded && words.needed,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The dish that it is, or is on its way to being. */
function itemName({ terms }: Game, matching: Matching, item: Item, language: Language): string {
  const words = floorText[language];
  const dish = matching.orderOf.get(item)?.dish ?? dishOf(terms, item);
  if (dish) return dishName(dish.id, language);
  return item.kind === 'cake' || item.holds.length > 0 ? words.spare : words.items[item.kind];
}

export function describeTray(game: Game, matching: Matching, language: Language): string {
  const words = floorText[language];
  const things = (game.state.baristas[PLAYER]?.tray ?? []).map((item) => {
    const parts = stillNeeded(matching, item).map((id) => words.places[id][1]);
    const name = itemName(game, matching, item, language);
    return parts.length > 0 ? words.lacking(name, parts.join(' + ')) : name;
  });
  return words.tray(things.join(', '));
}

/** Under the crosshair: what is aimed at, and the button with what it would do, or else why it would do nothing. */
export function aimPromptFor(game: Game, place: Place, button: string, language: Language): string {
  const player = game.state.baristas[PLAYER] as Barista;
  const use: Use | Refusal = isInReach(player, place) ? decideUse(game, player, place) : { refused: 'outOfReach' };
  const what = 'refused' in use ? refusalName(use, language) : `[${button}] ${useName(place, use, language)}`;
  return `${placeName(game, place, language)} · ${what}`;
}
