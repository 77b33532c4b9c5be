import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { PourForm } from '../../content/pours';
import { SPRITE, type Sprites } from '../drawing/Sprites';
import { FALL_TIME, type Portion } from './Contents';

/** The top of a drink, in the world. */
export interface Mouth {
  readonly surface: Vector3;
  readonly rim: Vector3;
  readonly radius: number;
}

/** Half of each, in metres. Solids fall by themselves. */
const STREAM_WIDTHS: Partial<Record<PourForm, number>> = { liquid: 0.012, syrup: 0.007, foam: 0.018, cream: 0.014 };
const STEAM = Color3.White();

/** What is falling into the cup, and its splash. */
export function drawStream(sprites: Sprites, { surface, radius }: Mouth, portion: Portion, lip: Vector3): void {
  const { pour, streamAge, streamTime } = portion;
  if (streamTime === 0 || streamAge > streamTime + FALL_TIME) return;
  const colour = Color3.FromHexString(pour.colour);
  const spout = lip.y;
  const heightAfter = (seconds: number): number => spout + (surface.y - spout) * Clamp(seconds / FALL_TIME);
  const { x, z } = lip;
  const width = STREAM_WIDTHS[pour.form];
  const alpha = 0.55 + 0.45 * (pour.opacity ?? 1);
  if (width) {
    const [tail, head] = [heightAfter(streamAge - streamTime), heightAfter(streamAge)];
    sprites.add({
      shape: SPRITE.stream,
      colour,
      alpha,
      x,
      y: (tail + head) / 2,
      z,
      size: width,
      tall: (tail - head) / 2,
      turn: streamAge * 30,
    });
  }
  const isPowder = pour.form === 'powder';
  for (let drop = 0; drop < (isPowder ? 12 : pour.form === 'liquid' && streamAge > FALL_TIME ? 5 : 0); drop++) {
    const flight = (streamAge * 3.2 + drop * 0.37) % 1;
    const out = radius * (isPowder ? 0.05 * drop * flight : 0.75 * flight);
    const y = isPowder ? heightAfter(flight * FALL_TIME) : surface.y + 2.6 * radius * flight * (1 - flight);
    const size = radius * (isPowder ? 0.035 : 0.075 * (1 - flight * 0.6));
    sprites.add({
      shape: SPRITE.dot,
      colour,
      alpha,
      x: x + out * Math.sin(drop * 2.4),
      y,
      z: z + out * Math.cos(drop * 2.4),
      size,
    });
  }
}

export function drawSteam(sprites: Sprites, { rim, radius }: Mouth, time: number, heat: number): void {
  for (const wisp of [-1, 0, 1]) {
    const tall = radius * heat * (wisp === 0 ? 1.25 : 1);
    const [x, y, z] = [rim.x + 0.45 * radius * wisp, rim.y + 0.8 * tall, rim.z + 0.2 * radius * wisp];
    sprites.add({
      shape: SPRITE.wisp,
      colour: STEAM,
      alpha: 0.7 * heat,
      x,
      y,
      z,
      size: 0.4 * radius,
      tall,
      turn: time * 2.4 + wisp * 0.9,
    });
  }
}
