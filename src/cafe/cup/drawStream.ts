import { Color3 } from '@babylonjs/core/Maths/math.color';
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

/** Against the glass's radius. Solids fall by themselves. */
const STREAM_WIDTHS: Partial<Record<PourForm, number>> = { liquid: 0.19, syrup: 0.09, foam: 0.26 };
const SPOUT_HEIGHT = 2.6;
const STEAM = Color3.White();

/** What is falling into the cup, and its splash. */
export function drawStream(sprites: Sprites, { surface, rim, radius }: Mouth, portion: Portion, index: number): void {
  const { pour, streamAge, streamTime } = portion;
  if (streamTime === 0 || streamAge > streamTime + FALL_TIME) return;
  const colour = Color3.FromHexString(pour.colour);
  const spout = rim.y + SPOUT_HEIGHT * radius;
  const heightAfter = (seconds: number): number =>
    spout + (surface.y - spout) * Math.min(1, Math.max(0, seconds / FALL_TIME));
  const [x, z] = [rim.x + 0.2 * radius * Math.sin(index * 2.4), rim.z + 0.2 * radius * Math.cos(index * 2.4)];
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
      size: width * radius,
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
  for (let wisp = 0; wisp < 12; wisp++) {
    const risen = (time * 0.36 + wisp / 12) % 1;
    const drift = radius * (0.36 * ((wisp % 3) - 1) + 0.3 * risen * Math.sin(risen * 7 - time * 1.3 + (wisp % 3) * 2));
    const size = radius * (0.26 + 0.4 * risen);
    const alpha = 0.42 * heat * Math.sin(risen * Math.PI) * (1 - 0.4 * risen);
    sprites.add({
      shape: SPRITE.puff,
      colour: STEAM,
      alpha,
      x: rim.x + drift,
      y: rim.y + 2.5 * radius * risen,
      z: rim.z + drift * 0.4,
      size,
      tall: size * 2,
    });
  }
}
