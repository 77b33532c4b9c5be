import type { Card, Dish, ServiceContent } from '../rules/service/terms';

/** A drink that takes more work pays more for each second of it. */
const DISHES = [
  { id: 'espresso', recipe: ['espresso'], price: 2000 },
  { id: 'hotAmericano', recipe: ['hotWater', 'espresso'], price: 2500 },
  { id: 'icedAmericano', recipe: ['ice', 'water', 'espresso'], price: 3200 },
  { id: 'icedLatte', recipe: ['ice', 'milk', 'espresso'], price: 3500 },
  { id: 'hotLatte', recipe: ['steamedMilk', 'espresso'], price: 5000 },
  { id: 'flatWhite', recipe: ['steamedMilk', 'espresso', 'espresso'], price: 9500 },
  { id: 'icedDouble', recipe: ['ice', 'espresso', 'espresso'], price: 7000 },
  { id: 'cake', recipe: [], price: 2000 },
] as const satisfies readonly Dish[];
export type DishId = (typeof DISHES)[number]['id'];

export const CARDS = [
  { id: 'thirdHead', add: { heads: 1 }, times: { shotMs: 0.9 } },
  { id: 'bigTray', add: { traySize: 1 } },
  { id: 'grinder', times: { shotMs: 0.6 } },
  { id: 'moreCups', add: { cups: 4 } },
  { id: 'dishwasher', features: ['dishwasher'], times: { washMs: 2 } },
  { id: 'busser', features: ['busser'], add: { wages: 8000 }, excludes: 'runner', fromDay: 5 },
  { id: 'runner', features: ['runner'], add: { wages: 8000 }, excludes: 'busser', fromDay: 3 },
  { id: 'orderPads', features: ['orderPads'], times: { speedTip: 0.5 } },
  { id: 'returnRack', add: { tidyShare: 0.5 }, fromDay: 3 },
  { id: 'sneakers', times: { walkSpeed: 1.2 } },
  { id: 'lids', features: ['lids'], times: { freshMs: 2 } },
  { id: 'magazines', times: { patience: 1.15, drinkMs: 1.25 } },
  { id: 'bench', times: { doorMs: 2 } },
  { id: 'briskMusic', times: { drinkMs: 0.5 } },
  { id: 'coupons', add: { walkouts: 1 }, times: { prices: 0.92 } },
  { id: 'bigPitcher', add: { pitcherCups: 2 }, times: { scaldMs: 3 }, fromDay: 4 },
  { id: 'mulch', times: { wateredMs: 2.5 }, fromDay: 3 },
  { id: 'greenThumb', add: { plantTip: 0.2, plantCalm: 0.15 }, fromDay: 3 },
  { id: 'tipJar', times: { speedTip: 1.6 } },
  { id: 'espresso', dishes: ['espresso'], add: { parties: 1 } },
  { id: 'flatWhite', dishes: ['flatWhite'], add: { parties: -1 }, fromDay: 4 },
  { id: 'icedDouble', dishes: ['icedDouble'], add: { parties: -1 } },
  { id: 'cakeSet', add: { cakeShare: 0.4 }, times: { patience: 1.08 }, fromDay: 5 },
  { id: 'singleOrigin', times: { prices: 1.2, shotMs: 1.2 } },
  { id: 'families', add: { trioShare: 0.2, parties: -1.5 }, times: { togetherTip: 2.5 } },
  { id: 'takeaway', add: { takeaways: 3 } },
  { id: 'students', features: ['students'] },
  { id: 'critic', features: ['critic'] },
] as const satisfies readonly Card[];
export type CardId = (typeof CARDS)[number]['id'];

export const SERVICE: ServiceContent = {
  numbers: {
    ...{ cups: 7, traySize: 3, heads: 2, shotMs: 4000, steamMs: 3000, scaldMs: 8000, pitcherCups: 1, washMs: 800 },
    ...{
      freshMs: 12_000,
      drinkMs: 12_000,
      doorMs: 30_000,
      callMs: 28_000,
      orderMs: 34_000,
      itemMs: 7000,
      patience: 1.6,
    },
    ...{ wateredMs: 110_000, plantCalm: 1.3, plantMetres: 3.2, canDoses: 3 },
    ...{ speedTip: 0.4, freshTip: 0.1, togetherTip: 0.15, plantTip: 0, prices: 1 },
    ...{ parties: 5, pairShare: 0.2, trioShare: 0, cakeShare: 0, tidyShare: 1, takeaways: 0 },
    ...{ walkSpeed: 3, dayMs: 100_000, walkouts: 3, wages: 0 },
  },
  dishes: DISHES,
  days: [
    { dishes: ['hotAmericano', 'icedAmericano'] },
    { dishes: ['icedLatte'], add: { tidyShare: -1, parties: 1, pairShare: 0.15, dayMs: 30_000, patience: -0.2 } },
    { features: ['plants'], add: { parties: 2, pairShare: 0.1, dayMs: 20_000, patience: -0.3 } },
    { dishes: ['hotLatte'], add: { parties: 1, trioShare: 0.1, patience: -0.1 } },
    { dishes: ['cake'], add: { parties: 1, cakeShare: 0.25 } },
    { add: { parties: 1, pairShare: 0.05 } },
    { add: { parties: 1, pairShare: 0.05 }, times: { patience: 0.93 } },
  ],
  endless: { add: { parties: 1.2 }, times: { patience: 0.97 } },
  relaxed: { times: { dayMs: 1.5, patience: 2, scaldMs: 2, freshMs: 2, wateredMs: 1.5 } },
  cards: CARDS,
  starWalkouts: 2,
  starTakings: 500_000,
};
