import { expect } from '@jest/globals';
import { writeLink } from '../../../src/app/myCafe/links';
import { lightingOf } from '../../../src/cafe/light/Lighting';
import { REACTION_MS } from '../../../src/gui/engine/PressGuard';
import { distanceBetween } from '../../../src/rules/room/footprint';
import { ServiceFloor } from '../../../src/rules/service/ServiceFloor';
import { commonText } from '../../../src/text/common';
import { homeText } from '../../../src/text/home';
import { myCafeText } from '../../../src/text/myCafe/myCafeText';
import { weekText } from '../../../src/text/service/weekText';
import { decoratedSave } from '../../../src/tools/browser/myCafeSave';
import { headlessCafe } from '../../cafe/support/headless';
import { Player } from '../support/Player';

const { openLink } = await import('../../../src/app/myCafe/openLink');
const { importFile } = await import('../../../src/app/saves/saveFiles');
const cafe = await headlessCafe();
// A NullEngine has no canvas to write the menu on.
cafe.setMenu = () => undefined;
const words = myCafeText.en;

async function afterHours(placed, changes = {}) {
  const save = decoratedSave('', placed);
  const player = new Player({ cafe, device: 'keyboard', save: { ...save, myCafe: { ...save.myCafe, ...changes } } });
  await player.until(() => player.services.cafes.dress);
  await player.press(homeText.en.modes.myCafe);
  return player;
}

async function useByKey(player, { x, y, z }, lift = 0) {
  const { position, rotation } = cafe.player.eye;
  const [across, ahead] = [x - position.x, z - position.z];
  rotation.set(Math.atan2(position.y - y - lift, Math.hypot(across, ahead)), Math.atan2(across, ahead), 0);
  await player.wait(REACTION_MS);
  player.hit('KeyF');
  await player.wait();
}

test('a plant is watered once, a grown one gives a cutting, a lamp goes out and a chair is sat on', async () => {
  const possessions = [
    { id: 'own/1', kind: 'monstera', gotAt: 20, waterings: 0 },
    { id: 'own/2', kind: 'snake-plant', gotAt: 0, waterings: 0 },
    { id: 'own/3', kind: 'hanok-floor-lamp', gotAt: 0, waterings: 0 },
    { id: 'own/4', kind: 'chair', gotAt: 0, waterings: 0 },
  ];
  const player = await afterHours(
    [
      ['monstera', 0, 0, 2.2],
      ['snake-plant', 3.3, 0, 1.8],
      ['hanok-floor-lamp', 0.5, 0, 3.6],
      ['chair', 1.1, 0, 1.6],
    ],
    { possessions },
  );
  for (const id of ['own/1', 'own/1', 'own/2']) await useByKey(player, cafe.props.placeOf(id), 0.2);
  expect(player.saved.myCafe.possessions).toMatchObject([
    { waterings: 1 },
    { cutAt: 20 },
    {},
    {},
    { kind: 'snake-plant', gotAt: 20 },
  ]);

  const { lamps } = lightingOf(cafe.scene);
  const lit = lamps.count;
  await useByKey(player, cafe.props.placeOf('own/3'), 0.6);
  expect(lamps.count).toBe(lit - 1);
  await useByKey(player, cafe.props.placeOf('own/4'), 0.44);
  expect(cafe.player.eye.position).toMatchObject({ x: expect.closeTo(1.1), z: expect.closeTo(1.6) });
});

test('the keyboard alone moves a thing, and Table Service then seats guests at a bought table', async () => {
  const player = await afterHours([
    ['coffee-sack', 0.6, 0, 3.4],
    ['round-table', -1.2, 0, 0.6],
    ['chair', -1.9, 0, 0.6, Math.PI / 2],
  ]);
  await player.press(words.decorate, words.onFoot);
  await useByKey(player, cafe.props.placeOf('own/1'), 0.3);
  player.key('KeyE');
  await player.wait(250);
  player.key('KeyE', false);
  await player.wait(REACTION_MS);
  player.hit('KeyT', 'KeyF');
  const { place } = player.saved.myCafe.layouts[0].changes.find(({ id }) => id === 'own/1');
  expect(place.yaw).toBeCloseTo(Math.PI / 8);
  expect(distanceBetween(place, { x: 0.6, z: 3.4 })).toBeGreaterThan(0.3);

  await player.press(
    words.done,
    words.menu,
    commonText.en.home,
    homeText.en.modes.service,
    weekText.en.begin,
    weekText.en.open,
  );
  expect(player.saved.service.week.today.tables).toHaveLength(8);
  expect(new ServiceFloor(cafe.props.plan).tables[6].seats).toMatchObject([{ id: 'own/3' }]);
});

test("the home screen's room takes on an import's decorations, and loses them to a reset", async () => {
  const player = new Player({ cafe });
  const file = new File([JSON.stringify(decoratedSave('', [['pilea', 0, 0, 2]]))], 'mine.json');
  await importFile(player.services, { goHome: () => undefined }, file);
  await player.press('Replace');
  await player.until(() => cafe.props.nodeOf('own/1'));
  await player.press('Settings', 'Save', 'Reset save', 'Erase everything');
  expect(cafe.props.nodeOf('own/1')).toBeUndefined();
});

test('a challenge shows the friend’s score, and a visit the friend’s things, and neither changes the save', async () => {
  const player = await afterHours([['pilea', 0, 0, 2]]);
  const [before, scope] = [player.saved, new AbortController()];
  await player.press(words.menu, commonText.en.home);
  const follow = (link, signal) =>
    openLink({ ...player.services, cafe }, { signal, goHome: () => undefined }, writeLink(link));

  const layout = { cafe: 'cafe', changes: [{ id: 'own/9', place: { x: 0, y: 0, z: 2, yaw: 0 } }] };
  follow({ mode: 'visit', name: '<i>Jo</i>', layout, things: [{ id: 'own/9', kind: 'fern', stage: 2 }] }, scope.signal);
  expect(['own/1', 'own/9'].map((id) => cafe.props.nodeOf(id) !== undefined)).toEqual([false, true]);
  expect([player.sees('<i>Jo</i>'), player.sees(words.decorate)]).toEqual([true, false]);
  scope.abort();

  follow({ mode: 'rush', cafe: 'cafe', seed: 5, score: 45_300, isRelaxed: false }, new AbortController().signal);
  await player.press(words.accept);
  expect(player.sees('Friend ₩45,300')).toBe(true);
  await player.wait(61_000, 1000);
  expect(player.sees('Your friend made ₩45,300')).toBe(true);
  expect(player.saved).toEqual(before);
});
