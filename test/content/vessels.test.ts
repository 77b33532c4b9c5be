import { expect, test } from '@jest/globals';
import { EQUIPMENT_IDS } from '../../src/content/equipmentIds';
import { RUSH_POURS } from '../../src/content/pours';
import { MENU } from '../../src/content/survival/menu';
import { POURS } from '../../src/content/survival/pours';
import { VESSEL_KINDS, vesselOf } from '../../src/content/vessels';

const pour = (id) => POURS[id] ?? RUSH_POURS[id];

test.each([
  ['', 'tallGlass'],
  ['espresso', 'demitasse'],
  ['espresso espresso', 'demitasse'],
  ['espresso foam', 'demitasse'],
  ['hotWater espresso', 'mug'],
  ['chocolate steamedMilk whippedCream', 'mug'],
  ['espresso steamedMilk', 'latteCup'],
  ['earlGrey honey', 'teacup'],
  ['ice milk espresso', 'tallGlass'],
  ['ice greenTea', 'tallGlass'],
  ['coldBrew', 'tallGlass'],
  ['iceCream espresso', 'bowl'],
  ['ice milk espresso whippedCream', 'frappeCup'],
])('"%s" goes in the %s, in whatever order it is poured', (ids, vessel) => {
  const pours = ids.split(' ').filter(Boolean).map(pour);
  expect([vesselOf(pours), vesselOf(pours.toReversed())]).toEqual([vessel, vessel]);
});

test("the campaign's menu uses every vessel", () => {
  const used = MENU.bar(EQUIPMENT_IDS).recipes.map(({ ingredients }) => vesselOf(ingredients.map(pour)));
  expect(new Set(used)).toEqual(new Set(VESSEL_KINDS));
});
