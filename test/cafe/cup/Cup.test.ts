import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { expect, test } from '@jest/globals';
import { Cup, SHOWING_LIFT } from '../../../src/cafe/cup/Cup';
import { Sprites } from '../../../src/cafe/drawing/Sprites';
import { RUSH_POURS } from '../../../src/content/pours';
import { authoredScene } from '../support/headless';

const { ice, steamedMilk, espresso } = RUSH_POURS;

async function open() {
  const scene = await authoredScene();
  const sprites = new Sprites(scene, 64, 0);
  const cup = new Cup(scene, undefined, sprites);
  const shown = (name) => scene.meshes.filter((mesh) => mesh.name === name && mesh.isVisible && mesh.isEnabled());
  const wait = () => [1, 1].forEach((second) => (cup.update(second), sprites.flush()));
  return { scene, cup, shown, wait };
}

test('a hot drink steams until ice goes in, and an emptied cup is still', async () => {
  const { cup, shown, wait } = await open();
  cup.show([espresso]);
  wait();
  expect([shown('sprites').length, shown('ice and toppings').length]).toEqual([1, 0]);
  cup.show([espresso, ice]);
  wait();
  expect([shown('sprites').length, shown('ice and toppings').length]).toEqual([0, 1]);
  cup.show([]);
  wait();
  expect([cup.isStill, shown('liquid').length]).toEqual([true, 0]);
});

test('the served drink goes to the hand with its art, and leaves an empty glass', async () => {
  const { scene, cup, shown, wait } = await open();
  const drawings = () => scene.textures.filter(({ name }) => name === 'latte art');
  const hand = new Vector3(1, 1, 1);
  cup.show([steamedMilk, espresso]);
  cup.setArt({ width: 8, height: 8, getContext: () => ({}) });
  cup.handOver(hand);
  cup.show([]);
  wait();
  const [liquid, ...others] = shown('liquid');
  expect([
    Vector3.Distance(liquid.parent.position, hand.add(new Vector3(0, SHOWING_LIFT, 0))) < 0.001,
    others.length,
    shown('glass').length,
  ]).toEqual([true, 0, 2]);
  expect([drawings().length, liquid.parent.rotation.x < 0]).toEqual([1, true]);
  cup.withdrawServed();
  expect([drawings().length, shown('glass').length]).toEqual([0, 1]);
});
