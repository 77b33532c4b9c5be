import { expect, test } from '@jest/globals';
import { distanceBetween } from '../../../src/rules/room/footprint';
import { fullHouseSave, serviceSaveWhen } from '../../../src/tools/browser/serviceSave';
import { cafe, FLOOR, inService, isWalkingTo, PLAN, today, visit } from './support';

const firstOrder = () => serviceSaveWhen(PLAN, { day: 2 }, ({ state }) => state.parties[0]?.phase === 'waiting');
const trayOf = (player) => player.seen.find(({ widget }) => widget.key === 'trayNotes').widget.twin.label;

test('a whole drink is lined up in six taps, and a seventh is turned down', async () => {
  const save = serviceSaveWhen(PLAN, { day: 2 }, ({ state }) => state.parties[0]?.phase === 'waiting');
  const [party] = save.service.week.today.parties;
  Object.assign(party, { size: 1, owed: ['icedAmericano'] });
  const player = await inService(save);
  await player.press(/^Cup rack/, /^Ice bin/, /^Water tap/, /^Espresso/, /^Espresso/, /^Table \d, Waiting/, /^Sink/);
  expect(player.sees('That is all the stops you can line up')).toBe(true);
  await player.wait(14_000);
  expect((await today(player)).parties[0]).toMatchObject({ id: party.id, phase: 'drinking' });
});

test.each([1, 2])('a double tap on the rack takes a cup for each of %i orders', async (orders) => {
  const save = firstOrder();
  save.service.week.today.parties[0].owed = Array(orders).fill('icedLatte');
  const player = await inService(save);
  await player.press(/^Cup rack/, /^Cup rack/);
  await player.wait(5000);
  expect((await today(player)).baristas[0].tray).toHaveLength(orders);
});

test('a tap on a thirsty plant fetches the can first', async () => {
  const save = serviceSaveWhen(PLAN, { day: 3 }, ({ state }) => state.now > 0);
  save.service.week.today.plants[0] = 0;
  const player = await inService(save);
  await player.press(/^Plant, Water it/);
  await player.wait(6000);
  expect((await today(player)).plants[0]).toBeGreaterThan(100_000);
});

test('the crosshair names its key, prefers what is needed, and says when a thing is too far', async () => {
  const player = await inService(firstOrder(), { device: 'mouse' });
  const promptFacing = async (id, off = 0) => {
    const [{ x, z }, { position, rotation }] = [FLOOR.find(id), cafe.player.eye];
    cafe.player.look(Math.atan2(x - position.x, z - position.z) + off - rotation.y, 0.2 - rotation.x);
    await player.wait(50);
    return player.texts.find((text) => text.includes(' · '));
  };
  await visit(player, 'Cup rack', 'Sink');
  cafe.player.respawn();
  await player.wait(200);
  player.services.input.lock.isLocked = true;
  player.services.input.lock.listener.onChange();
  for (const [id, name] of [
    ['ice', 'Ice bin'],
    ['hotWater', 'Kettle'],
    ['espresso', 'Espresso machine'],
  ])
    expect(await promptFacing(id)).toMatch(`${name} · `);
  expect(await promptFacing('espresso', 0.22)).toBe('Espresso machine · [E] Pull a shot');
  cafe.player.respawn({ x: 1, z: 1 });
  expect(await promptFacing('table:4')).toBe('Table 5 · Go closer');
  player.hit('KeyE');
  expect(player.sees('Go closer')).toBe(true);
});

test('the pause key resumes too, and the number pad walks to a table', async () => {
  const player = await inService(firstOrder());
  await player.wait(1000);
  player.hit('KeyP');
  await player.wait(1000);
  expect(player.sees('Resume')).toBe(true);
  player.hit('KeyP');
  await player.wait(1000);
  player.hit('Numpad3');
  expect([player.sees('Resume'), isWalkingTo()]).toEqual([false, true]);
});

test('where E has been given to walking, the crosshair names a key that is free', async () => {
  const save = firstOrder();
  save.settings.keys = { ...save.settings.keys, forward: 'KeyE', left: 'KeyS', back: 'KeyD', right: 'KeyF' };
  const player = await inService(save, { device: 'mouse' });
  await visit(player, 'Cup rack', 'Sink', 'Cup rack');
  const [{ x, z }, { position, rotation }] = [FLOOR.find('cupRack'), cafe.player.eye];
  cafe.player.look(Math.atan2(x - position.x, z - position.z) - rotation.y, 0.2 - rotation.x);
  player.services.input.lock.isLocked = true;
  player.services.input.lock.listener.onChange();
  await player.wait(50);
  const before = trayOf(player);
  expect(player.sees(/^Cup rack · \[R\]/)).toBe(true);
  player.hit('KeyR');
  expect(trayOf(player)).not.toBe(before);
});

test('a second tap on the machine waits there for the shot', async () => {
  const player = await inService(firstOrder());
  await visit(player, 'Cup rack');
  await player.press(/^Espresso machine/, /^Espresso machine/);
  await player.wait(2000);
  expect(trayOf(player)).toBe('Tray: empty');
  await player.wait(4000);
  expect((await today(player)).baristas[0].tray).toMatchObject([{ holds: ['espresso'] }]);
});

test('a double tap on a table takes its order, and scolds nobody', async () => {
  const player = await inService(
    serviceSaveWhen(PLAN, { day: 2 }, ({ state }) => state.parties[0]?.phase === 'calling'),
  );
  await player.press(/Ready to order/, /Ready to order/);
  await player.wait(1000);
  while (isWalkingTo()) await player.wait(100);
  await player.wait(200);
  expect(player.texts.filter((text) => text.includes('Waiting for'))).toEqual([expect.stringMatching(/^Table \d, /)]);
});

test('a walking key ends a walk that was tapped for, and so does a pause', async () => {
  const player = await inService(firstOrder());
  await player.press(/^Table 5/);
  player.key('KeyS');
  await player.wait(250);
  player.key('KeyS', false);
  expect(isWalkingTo()).toBe(false);
  await player.wait(250);
  await player.press(/^Table 5/);
  expect(isWalkingTo()).toBe(true);
  await player.back();
  expect([player.sees('Resume'), isWalkingTo()]).toEqual([true, false]);
});

test('every table of a full house is walked to, through its guests, at 5 frames a second', async () => {
  const save = fullHouseSave(PLAN);
  save.service.week.isRelaxed = true;
  for (const party of save.service.week.today.parties) party.patience = 1;
  const player = await inService(save);
  for (const index of [2, 0, 4, 1, 3, 5]) {
    await player.press(new RegExp(`^Table ${index + 1},`));
    for (let ms = 0; ms < 6000 && isWalkingTo(); ms += 200) await player.wait(200);
    expect([index, FLOOR.hasArrived(cafe.player.feet, FLOOR.tables[index])]).toEqual([index, true]);
    player.hit('KeyS');
    await player.wait(100);
  }
});

test.each([
  ['running', true, 1],
  ['walking', false, 0],
])('%s into a guest with a drink: spills is %s', async (_, isRunning, puddles) => {
  const save = serviceSaveWhen(
    PLAN,
    { day: 2, cards: ['takeaway'] },
    ({ state: { parties, baristas } }) =>
      parties.some(({ kind, phase }) => kind === 'takeaway' && phase === 'waiting') &&
      baristas[0].tray.some(({ holds }) => holds.length > 0),
  );
  Object.assign(save.service.week.today.baristas[0], { x: PLAN.queue[0].x, z: PLAN.queue[0].z + 1.8 });
  const player = await inService(save, { device: 'mouse' });
  cafe.player.look(Math.PI, 0);
  player.key('ShiftLeft', isRunning);
  player.key('KeyW');
  await player.wait(700, 50);
  player.key('KeyW', false);
  await player.wait(3000, 50);
  const state = await today(player);
  const cups = cafe.scene.transformNodes.filter(({ name }) => name === 'spilt cup');
  expect([state.puddles.length, cups.length > 0]).toEqual([puddles, isRunning]);
  // Havok has let each come to rest nearby.
  for (const { position } of cups) expect(distanceBetween(position, state.puddles[0])).toBeLessThan(2.5);
  for (const { position } of cups) expect(position.y).toBeGreaterThan(-0.05);
  if (!isRunning) return;
  await player.press(/^Puddle/);
  await player.wait(12_000);
  expect((await today(player)).puddles).toEqual([]);
});
