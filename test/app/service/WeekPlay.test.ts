import { expect, test } from '@jest/globals';
import { SERVICE } from '../../../src/content/service';
import { SERVICE_BOTS } from '../../../src/rules/service/bots';
import { saveOfWeek, serviceSaveWhen } from '../../../src/tools/browser/serviceSave';
import { Player } from '../support/Player';
import { cafe, followTheLights, inService, PLAN, today } from './support';

const midDay = () => serviceSaveWhen(PLAN, { day: 4 }, ({ state }) => state.now > 40_000 && state.heads.length > 0);
const pickFirstCard = (player) =>
  player.press(
    player.texts.find((label) => label.includes(': ')),
    'Take it',
  );

test('the three teaching days are won by pressing what is lit, with a card each night', async () => {
  const player = await inService();
  for (const day of [1, 2, 3]) {
    expect(player.dialog).toBe(`Day ${day}`);
    await player.press('Open the doors');
    await followTheLights(player);
    expect(player.dialog).toBe(`Day ${day} is done`);
    await player.press('Pick a card');
    await pickFirstCard(player);
  }
  expect(player.saved.service.week).toMatchObject({ day: 4, phase: 'morning', cards: { length: 3 } });
  // It was played from a chosen seed.
  expect(player.saved.service.records).toEqual([]);
});

test('a reload resumes the day, paused, where it was', async () => {
  const player = await inService(midDay());
  await player.press(/^Table 3/);
  await player.wait(1100);
  player.reload();
  const { week } = player.saved.service;
  await player.press('Table Service', 'Continue day 4');
  await player.wait(20_000);
  expect([player.sees('Resume'), player.saved.service.week]).toEqual([true, week]);
  const [{ x, z }] = week.today.baristas;
  expect(cafe.player.feet).toMatchObject({ x: expect.closeTo(x, 1), z: expect.closeTo(z, 1) });
  expect(Math.hypot(x - PLAN.spawn.x, z - PLAN.spawn.z)).toBeGreaterThan(1.5);
});

test('a saved day that does not fit the café starts again from its morning, with the week kept', async () => {
  const save = midDay();
  save.service.week.takings = 77_700;
  save.service.week.today.tables.pop();
  const player = await inService(save);
  expect([player.dialog, player.saved.service.week.takings]).toEqual(['Day 4', 77_700]);
  expect(player.sees(/no longer fits/)).toBe(true);
});

test('a day that has been won is not played and paid again in a changed café', async () => {
  const save = midDay();
  save.service.week.today.outcome = 'closed';
  save.service.week.today.tables.pop();
  const player = await inService(save);
  expect([player.dialog, player.sees(/no longer fits/)]).toEqual(['Day 4 is done', false]);
});

test('a lost week explains each walkout, and restarts with one press', async () => {
  const losing = serviceSaveWhen(PLAN, { day: 4 }, ({ state }) => state.walkouts.length === 2, SERVICE_BOTS.slob);
  const player = await inService(losing);
  while (!player.dialog) await player.wait(5000, 1000);
  expect([player.dialog, player.texts.filter((line) => /^(Door|Table \d): Wa/.test(line)).length]).toEqual([
    'The week is over',
    3,
  ]);
  await player.press('Try again');
  expect([player.dialog, player.saved.service.week]).toMatchObject(['Day 1', { takings: 0, cards: [] }]);
});

test('the seventh day earns its stars once, and the endless days follow', async () => {
  const start = { day: 7, takings: SERVICE.starTakings };
  const isLast = ({ state }) => state.expected.length === 0 && state.parties.every(({ phase }) => phase === 'drinking');
  const player = await inService(serviceSaveWhen(PLAN, start, isLast));
  await player.wait(4000);
  const { records } = player.saved.service;
  expect([player.dialog, records]).toMatchObject(['You made the week!', [{ cafe: 'cafe', stars: 3, bestDay: 7 }]]);
  player.reload();
  await player.press('Table Service', 'Continue day 7', 'Keep going');
  await pickFirstCard(player);
  expect([player.dialog, player.saved.service.records]).toEqual(['Day 8', records]);
  expect(player.saved.service.week.takings).toBe(records[0].bestTakings);
});

test('a new week asks before it replaces one that is under way', async () => {
  const player = new Player({ cafe, save: saveOfWeek({ day: 5 }) });
  await player.press('Table Service', 'New week', 'Cancel');
  expect(player.saved.service.week.day).toBe(5);
  await player.press('New week', 'Start the week');
  expect(player.saved.service.week.day).toBe(1);
});

test('a table that is moved before opening stands there in the room, and only for this mode', async () => {
  const player = await inService();
  const { id, x } = PLAN.fittings.find(({ role }) => role === 'table');
  await player.press('Move tables', 'Move left', 'Move left', 'Move left');
  expect(player.find('Done').widget.press.disabled).toBe(true);
  await player.press('Reset', 'Move right', 'Done', 'Open the doors');
  expect([cafe.props.placeOf(id).x, (await today(player)).outcome]).toEqual([expect.closeTo(x + 0.5), 'open']);
  await player.press('Pause', 'Home');
  expect(cafe.props.placeOf(id).x).toBeCloseTo(x);
});
