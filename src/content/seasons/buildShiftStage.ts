import { requestFits } from '../../rules/shift/drawOrder';
import type { Drink, OrderRequest, ShiftConfig, ShiftGoal, ShiftTwists } from '../../rules/shift/types';
import { RUSH, RUSH_INGREDIENTS } from '../rush';
import { PackFault } from './PackFault';
import type { PackShift } from './packSchema';
import { type SeasonMenu, type ShiftStage, TWISTS } from './types';

/** Rush's six keep their keys and stations in every stage; keys 7 and 8 are the season's. */
const MAX_EXTRAS = 2;
const HEATED: Readonly<Record<string, string>> = { water: 'hotWater', milk: 'steamedMilk' };

const keyOf = (recipe: readonly string[]): string => recipe.toSorted().join();

/** Each iced drink with its hot twin. */
function hotAndIcedPairs(menu: readonly Drink[]): [string, string][] {
  return menu
    .filter(({ recipe }) => recipe.includes('ice'))
    .flatMap((iced) => {
      const heated = keyOf(iced.recipe.filter((id) => id !== 'ice').map((id) => HEATED[id] ?? id));
      const hot = menu.find(({ recipe }) => keyOf(recipe) === heated);
      return hot ? [[iced.id, hot.id] as [string, string]] : [];
    });
}

/** No ice, an extra shot, or one of the season's flavourings on top. */
function requestsFor(menu: readonly Drink[], extras: SeasonMenu['ingredients']): OrderRequest[] {
  const toppings = ['espresso', ...extras.filter(({ pour }) => pour.form !== 'liquid').map(({ id }) => id)];
  const requests: OrderRequest[] = [
    { kind: 'without', ingredient: 'ice' },
    ...toppings.map((ingredient) => ({ kind: 'extra' as const, ingredient })),
  ];
  return requests.filter((request) => menu.some((drink) => requestFits(request, drink)));
}

function twistsOf({ twists }: PackShift, menu: readonly Drink[], season: SeasonMenu): ShiftTwists {
  const counts = Object.fromEntries(menu.map(({ id }) => [id, season.clues.get(id)?.length ?? 0]));
  const pairs = hotAndIcedPairs(menu);
  const options = requestsFor(menu, season.ingredients);
  const needs = {
    clues: [Object.values(counts).some(Boolean), 'a clue for a drink on the menu'],
    contrary: [pairs.length > 0, 'the hot and the iced kind of one drink on the menu'],
    requests: [options.length > 0, 'a drink on the menu with ice or without espresso'],
    fickle: [menu.length > 1, 'two drinks on the menu'],
  } as const;
  for (const twist of Object.keys(needs) as (keyof typeof needs)[]) {
    if (twists[twist] && !needs[twist][0]) throw new PackFault(`twists.${twist}`, `needs ${needs[twist][1]}`);
  }
  const ms = (seconds: number): number => Math.round(seconds * 1000);
  return {
    suddenDeath: twists.flawless,
    patience: twists.impatient ? { ms: ms(twists.impatient), shrink: 1, floorMs: ms(twists.impatient) } : undefined,
    clues: twists.clues ? { chance: twists.clues, counts } : undefined,
    fadeMs: twists.fading && ms(twists.fading),
    layered: twists.layers,
    shuffleEvery: twists.shuffle,
    fickleChance: twists.fickle,
    requests: twists.requests ? { chance: twists.requests, options } : undefined,
    overtimeMs: twists.overtime && ms(twists.overtime),
    echoChance: twists.echo,
    opposites: twists.contrary ? { chance: twists.contrary, pairs } : undefined,
  };
}

export function leastWinningSales(goal: ShiftGoal, menu: readonly Drink[]): number {
  const cheapest = Math.min(...menu.map(({ price }) => price));
  return goal.kind === 'sales' ? goal.target : goal.target * cheapest;
}

/** For a pack that has not been tuned. */
function ruleOfThumbStars(sales: number): [number, number] {
  return [Math.ceil(sales * 1.25), Math.ceil(sales * 1.5) + 1];
}

/** @param served The drinks of the stages before this one. */
export function buildShiftStage(stage: PackShift, season: SeasonMenu, served: ReadonlySet<string>): ShiftStage {
  const menu = stage.menu.map((id, index): Drink => {
    const drink = [...RUSH.menu, ...season.drinks].find((known) => known.id === id);
    if (!drink) throw new PackFault(`menu[${index}]`, `"${id}" is not a drink of the game or of this pack`);
    if (stage.menu.indexOf(id) < index) throw new PackFault(`menu[${index}]`, `lists "${id}" twice`);
    return drink;
  });
  const extras = season.ingredients.filter(({ id }) => menu.some(({ recipe }) => recipe.includes(id)));
  const extraIds = extras.map(({ id }) => id);
  if (extras.length > MAX_EXTRAS) {
    throw new PackFault('menu', `needs ${extraIds.join(', ')}, but the bench has room for ${MAX_EXTRAS} extras`);
  }
  const leastSales = leastWinningSales(stage.goal, menu);
  if (stage.stars && stage.stars[0] <= leastSales) {
    throw new PackFault('stars', `counts sales, so must start above the ${leastSales} that any win brings`);
  }
  const config: ShiftConfig = {
    ...RUSH,
    ...twistsOf(stage, menu, { ...season, ingredients: extras }),
    ingredients: [...RUSH_INGREDIENTS, ...extraIds],
    menu,
    durationMs: stage.seconds * 1000,
    goal: stage.goal,
    // The daily mission belongs to Rush: no serve is the 0th.
    mission: { serves: 0, bonus: 0 },
  };
  return {
    kind: 'shift',
    name: stage.name,
    cafe: stage.cafe,
    time: stage.time,
    weather: stage.weather,
    config,
    stars: stage.stars ?? ruleOfThumbStars(leastSales),
    twists: TWISTS.filter((twist) => stage.twists[twist]),
    newDrinks: stage.menu.filter((id) => !served.has(id)),
  };
}
