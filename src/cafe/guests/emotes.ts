import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { easeOutBack, smoothstep } from '../../common/easing';
import { SPRITE, type Sprites } from '../drawing/Sprites';
import { type Reaction, REACTION_TIME } from './moods';

interface Emote {
  readonly shape: number;
  readonly colour: Color3;
  /** From the middle of the head as the player sees it, and half the size, in metres. */
  readonly right: number;
  readonly up: number;
  readonly size: number;
  /** Seconds into the reaction, and metres a second. */
  readonly delay: number;
  readonly rise: number;
}

function emote(shape: number, colour: string, right: number, up: number, size: number, delay = 0, rise = 0): Emote {
  return { shape, colour: Color3.FromHexString(colour), right, up, size, delay, rise };
}

const EMOTES: Record<Reaction, readonly Emote[]> = {
  delighted: [
    emote(SPRITE.heart, '#FF6688', 0.46, 0.14, 0.12, 0, 0.16),
    emote(SPRITE.heart, '#FF8FA8', -0.48, 0.06, 0.09, 0.15, 0.2),
    emote(SPRITE.sparkle, '#FFCE45', -0.38, 0.34, 0.09, 0.1),
    emote(SPRITE.sparkle, '#FFCE45', 0.56, -0.1, 0.07, 0.3),
  ],
  pleased: [
    emote(SPRITE.note, '#4FA868', 0.47, 0.14, 0.1, 0, 0.13),
    emote(SPRITE.sparkle, '#FFCE45', -0.46, 0.22, 0.075, 0.15),
  ],
  soSo: [emote(SPRITE.drop, '#6FBDF0', 0.33, 0.2, 0.085, 0, -0.08)],
  upset: [
    emote(SPRITE.vein, '#E2402F', 0.3, 0.24, 0.105),
    emote(SPRITE.puff, '#7C7470', -0.42, 0.2, 0.13, 0.1, 0.2),
    emote(SPRITE.puff, '#7C7470', 0.47, 0.05, 0.11, 0.3, 0.2),
  ],
  impatient: [0, 1, 2].map((dot) => emote(SPRITE.dot, '#FFF9EC', 0.42 + dot * 0.09, 0.24, 0.03, dot * 0.3)),
};

/** Emotes float this far towards the player, clear of hair and hats, in metres. */
const AHEAD = 0.36;
const PUFF_COLOUR = Color3.FromHexString('#FFFDF4');
export const PUFF_TIME = 0.4;

export function drawEmotes(sprites: Sprites, reaction: Reaction, time: number, head: Vector3, viewer: Vector3): void {
  const towards = Math.atan2(viewer.x - head.x, viewer.z - head.z);
  const [sin, cos] = [Math.sin(towards), Math.cos(towards)];
  EMOTES[reaction].forEach(({ shape, colour, right, up, size, delay, rise }, index) => {
    const age = time - delay;
    if (age <= 0) return;
    sprites.add({
      shape,
      colour,
      x: head.x + 0.9 * (AHEAD * sin - right * cos),
      y: head.y + 0.9 * up + rise * age,
      z: head.z + 0.9 * (AHEAD * cos + right * sin),
      size:
        size *
        easeOutBack(age / 0.2) *
        (1 + 0.07 * Math.sin(age * 12)) *
        smoothstep(REACTION_TIME, REACTION_TIME - 0.2, time),
      turn: 0.2 * Math.sin(age * 5 + index * 2),
    });
  });
}

/** A cloud that covers a change of looks or of place. */
export function drawPuff(sprites: Sprites, time: number, head: Vector3): void {
  const share = time / PUFF_TIME;
  for (let index = 0; index < 6; index++) {
    const radius = 0.25 + 0.25 * share;
    const [x, z] = [head.x + radius * Math.sin(index * 2.4), head.z + radius * Math.cos(index * 2.4)];
    sprites.add({
      shape: SPRITE.puff,
      colour: PUFF_COLOUR,
      x,
      y: head.y + 0.2 - index * 0.15,
      z,
      size: 0.45,
      alpha: 1 - share,
    });
  }
}
