import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { expect, jest, test } from '@jest/globals';
import { Day } from '../../../src/cafe/light/Day';
import { hourOf } from '../../../src/cafe/light/hourOf';
import { lightingOf } from '../../../src/cafe/light/Lighting';
import { whenDrawable } from '../../../src/cafe/loading/whenDrawable';
import { readDayLooks, USUAL_DAY } from '../../../src/cafe/schema/dayLooks';
import { RUSH_LOOKS } from '../../../src/content/looks';
import { phaseOfVisit, TIMES } from '../../../src/rules/timeOfDay';
import { headlessCafe, run } from '../support/headless';

const cafe = await headlessCafe();
const { scene } = cafe;
const lighting = lightingOf(scene);

/** What the guest's shader is given when they are drawn. */
async function lamplightOn({ puppet }) {
  cafe.update(0);
  cafe.draw();
  await whenDrawable(scene);
  const given = jest.spyOn(puppet.mesh.material.getEffect(), 'setColor3');
  puppet.mesh.material.onBindObservable.notifyObservers(puppet.mesh);
  const [, light] = given.mock.calls.findLast(([name]) => name === 'lamplight');
  given.mockRestore();
  return light.toLuminance();
}

test('at night a guest beside a lamp is brighter than one far from it, and at noon neither is lamplit', async () => {
  cafe.reset({ time: 'night' });
  cafe.guests.setCrowd(Object.values(RUSH_LOOKS));
  run(cafe, 1);
  const [near, , far] = cafe.guests.present;
  for (const id of cafe.props.ids.filter((id) =>
    /^(Pendant lamp|String of lights|Paper lantern)( \d+)$|^Pendant lamp$/.test(id),
  ))
    cafe.props.remove(id);
  const hangOver = ({ walker: { position } }) => cafe.props.move('Paper lantern', { ...position, y: 3.3, yaw: 0 });
  hangOver(near);
  expect(await lamplightOn(near)).toBeGreaterThan(2 * (await lamplightOn(far)));
  hangOver(far);
  expect(await lamplightOn(far)).toBeGreaterThan(2 * (await lamplightOn(near)));
  cafe.day.cutTo('noon');
  expect(await lamplightOn(far)).toBe(0);
});

test('night costs one draw call more than noon at most, for all its halos and stars', async () => {
  const calls = [];
  for (const time of ['noon', 'night']) {
    cafe.reset({ time });
    cafe.update(0);
    cafe.draw();
    calls.push(scene.meshes.filter((mesh) => mesh.isVisible && mesh.isEnabled() && mesh.layerMask).length);
  }
  expect(lighting.lamps.shining.length).toBeGreaterThanOrEqual(24);
  expect(calls[1]).toBeLessThanOrEqual(calls[0] + 1);
});

test('the sun moves with the hour while the room is drawn, and is as authored afterwards', () => {
  const sun = scene.getLightByName('Sun');
  const authored = JSON.stringify(sun.serialize());
  const ways = TIMES.slice(0, 3).map((time) => {
    cafe.reset({ time });
    cafe.update(0);
    let way;
    lighting.during(() => (way = sun.direction.normalizeToNew()));
    return way;
  });
  expect(Vector3.Distance(ways[0], ways[2])).toBeGreaterThan(0.8);
  expect(Math.min(ways[0].y, ways[2].y)).toBeGreaterThan(ways[1].y);
  expect(JSON.stringify(sun.serialize())).toBe(authored);
});

test('a change of hour is drawn, even behind a modal', async () => {
  cafe.reset();
  cafe.setBlurred(true);
  for (let frame = 0; frame < 3; frame++) {
    cafe.update(1);
    cafe.draw();
    await whenDrawable(scene);
  }
  expect(cafe.isStill).toBe(true);
  cafe.day.cutTo('night');
  cafe.update(0);
  expect(cafe.isStill).toBe(false);
});

test('times blend, clouds light the lamps, and a café with no lamps stays bright enough to play', () => {
  const at = (phase, weather = 'sunny', hasLamps = true) => hourOf(USUAL_DAY, phase, weather, hasLamps);
  expect(at(2.5).lamps).toBeCloseTo((at(2).lamps + at(3).lamps) / 2);
  expect([at(1).lamps, at(1, 'rain').lamps > 0.5]).toEqual([0, true]);
  expect(at(3, 'sunny', false).indoors.toLuminance()).toBeGreaterThan(0.7);
});

test('the day moves on gently, starts again at a stroke, and stays where the URL has fixed it', () => {
  const day = new Day();
  day.passTo('night');
  day.update(0.1);
  expect(day.phase > 1 && day.phase < 1.5).toBe(true);
  day.update(30);
  expect([day.phase, day.isStill]).toEqual([3, true]);
  day.passTo('morning');
  expect(day.phase).toBe(0);
  day.fix('sunset');
  day.cutTo('noon');
  expect(day.phase).toBe(2);
});

test("five guests' visits run from morning to night", () => {
  expect([0, 1, 2, 3, 4, 5].map((slot) => phaseOfVisit(slot, 5).toFixed(1))).toEqual([
    '0.0',
    '0.7',
    '1.3',
    '2.0',
    '3.0',
    '3.0',
  ]);
});

test('a faulty look is named, and the rest of it is kept', () => {
  const { looks, faults } = readDayLooks({ times: { night: { indoors: 'dark', lamps: 7, zenith: '#000011' } } });
  expect(looks.night).toEqual({ ...USUAL_DAY.night, zenith: '#000011' });
  expect(faults).toEqual([
    expect.stringContaining('indoors of night is "dark"'),
    expect.stringContaining('from 0 to 1'),
  ]);
});
