import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { beforeEach, expect, test } from '@jest/globals';
import { RUSH_LOOKS } from '../../../src/content/looks';
import { Random } from '../../../src/rules/Random';
import { distanceBetween } from '../../../src/rules/room/footprint';
import { headlessCafe, run, stand } from '../support/headless';

const cafe = await headlessCafe();
const CROWD = Object.values(RUSH_LOOKS);
beforeEach(() => cafe.reset());

function aimAt(from, id = 'hotWater') {
  const target = cafe.stations.placeOf(id).add(new Vector3(0, 0.1, 0));
  stand(cafe, from, [target.x, target.z]);
  const camera = cafe.scene.activeCamera;
  const { x, y, z } = target.subtract(camera.position);
  camera.rotation.x = -Math.atan2(y, Math.hypot(x, z));
  cafe.update(0);
  return cafe.stations.at(0.5, 0.5);
}

test('a station can be aimed at from either side of the bar, but not from across the room', () => {
  expect([aimAt([0, -3.42]), aimAt([-0.2, -1.2]), aimAt([-0.2, 2])]).toEqual(['hotWater', 'hotWater', null]);
});

test('nor through something solid', () => {
  cafe.props.move('Ladder shelf', { x: -0.25, y: 0, z: -2.75, yaw: 0 });
  expect(aimAt([0, -3.42])).toBeNull();
});

test('a player who runs at guests never gets inside one', () => {
  cafe.guests.setCrowd(CROWD);
  run(cafe, 3);
  let nearest = Infinity;
  for (const { walker } of cafe.guests.present.slice(0, 3)) {
    const { x, z } = walker.position;
    stand(cafe, [x - 1.2, z + 0.7], [x, z]);
    cafe.player.walk(0, 1);
    run(cafe, 2, () => (nearest = Math.min(nearest, distanceBetween(cafe.player.feet, walker.position))));
  }
  expect(nearest).toBeGreaterThan(0.45);
  expect(nearest).toBeLessThan(0.9);
});

test('a player in the doorway holds nobody up, and can always walk out of a crowd', () => {
  const random = Random.seeded('crush');
  cafe.guests.setCrowd(CROWD);
  for (let round = 0; round < 6; round++) {
    stand(cafe, round % 2 ? [2.3, 4.6] : [0.6, -0.9], [0, 1.5]);
    for (let order = 0; order < 4; order++) {
      cafe.guests.bring(random.pick(CROWD));
      run(cafe, 1.5);
      cafe.guests.serve();
    }
    cafe.guests.bring(random.pick(CROWD));
    run(cafe, 6);
    expect(distanceBetween(cafe.guests.ordering.walker.position, cafe.props.plan.queue[0])).toBeLessThan(1);
    const start = cafe.player.feet;
    cafe.player.walk(0, 1);
    run(cafe, 4);
    expect(distanceBetween(cafe.player.feet, start)).toBeGreaterThan(1.5);
  }
});
