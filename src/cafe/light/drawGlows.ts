import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { smoothstep } from '../../common/easing';
import { Random } from '../../rules/Random';
import { SPRITE, type Sprites } from '../drawing/Sprites';
import type { Lighting } from './Lighting';

/** In metres: behind the clouds, and inside the sky. */
const SKY_DISTANCE = 152;
const SUN = { core: Color3.FromHexString('#FFF3CE'), glow: Color3.FromHexString('#FFCE84') };
const MOON = { way: new Vector3(0.2, 0.2, 1).normalize(), colour: Color3.FromHexString('#F4F0DC') };

const random = Random.seeded('stars');
const STARS = Array.from({ length: 110 }, () => {
  const [bearing, height] = [random.float(0, 2 * Math.PI), 0.13 + random.float() ** 2 * 1.2];
  const way = new Vector3(Math.sin(bearing) * Math.cos(height), Math.sin(height), Math.cos(bearing) * Math.cos(height));
  return { way, size: random.float(0.3, 0.7) };
});

function drawSky(sprites: Sprites, { hour, sunward }: Lighting, eye: Vector3): void {
  if (!sunward) return;
  const add = (way: Vector3, shape: number, colour: Color3, size: number, alpha: number): void => {
    if (alpha <= 0) return;
    const { x, y, z } = way.scale(SKY_DISTANCE).addInPlace(eye);
    sprites.add({ shape, colour, size, alpha, x, y, z });
  };
  const sunshine = hour.skyTint * smoothstep(0.5, 1.5, hour.sunPower);
  // A little lower than its light, which has to clear the window sills.
  const sun = sunward.multiplyByFloats(1, 0.55, 1).normalize();
  add(sun, SPRITE.halo, SUN.glow, 46, sunshine);
  add(sun, SPRITE.disc, SUN.core, 7, sunshine);
  add(MOON.way, SPRITE.halo, MOON.colour, 20, 0.4 * hour.darkness);
  add(MOON.way, SPRITE.disc, MOON.colour, 4.5, hour.darkness);
  if (hour.darkness === 0) return;
  for (const { way, size } of STARS) add(way, SPRITE.halo, MOON.colour, 1.6 * size, 1.6 * hour.darkness ** 2);
}

/** The low sun, the moon and stars, and a halo for each bulb. They share the guests' draw call. */
export function drawGlows(sprites: Sprites, lighting: Lighting, eye: Vector3): void {
  drawSky(sprites, lighting, eye);
  const { lamps, darkness } = lighting.hour;
  for (const lamp of lighting.lamps.shining) {
    const colour = Color3.Lerp(lamp.colour, Color3.White(), 0.25);
    for (const { place, radius } of lamp.bulbs) {
      const size = 0.11 + 1.8 * radius;
      const away = Vector3.Distance(place, eye);
      // In front of its own shade, and gone before it could fill the view.
      const { x, y, z } = Vector3.Lerp(place, eye, Math.min(0.5, (radius + 0.05) / away));
      const alpha = lamps * (0.4 + 0.35 * darkness) * smoothstep(size, 2.5 * size, away);
      sprites.add({ shape: SPRITE.halo, colour, size, alpha, x, y, z });
    }
  }
}
