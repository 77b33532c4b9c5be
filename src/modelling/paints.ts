import { Color3 } from '@babylonjs/core/Maths/math.color';
import { mixColor3 } from '../common/colors';
import type { Random } from '../rules/Random';
import type { Shading } from './Shape';

export const PALETTE = {
  ivory: '#FFF9EC',
  cream: '#F6ECD4',
  ink: '#35423A',
  deepGreen: '#2A6E4E',
  green: '#5A9E68',

  teal: '#7FC4BF',
  gold: '#EDB648',
  red: '#D9553F',
  blush: '#F2B3A0',
  terracotta: '#DE8A5E',
  walnut: '#8A6240',
  oak: '#D09C62',
  pine: '#E6BE86',
  wicker: '#DDB678',
  soil: '#5A4030',
  coffee: '#573219',
  sky: '#7FB8E0',
  stone: '#D9D2C2',
} as const;

/** Blends upwards between two heights. */
export function fade(low: string, high: string, fromY: number, toY: number): Shading {
  return ({ y }) => mixColor3(low, high, (y - fromY) / (toY - fromY));
}

/** The colour, a little lighter or darker. */
export function varied(color: string, random: Random, spread = 0.06): Color3 {
  return Color3.FromHexString(color).scale(1 + random.float(-spread, spread));
}

/** Reflections painted on as bands of light and dark, which cost nothing to draw. */
function polished(dark: string, light: string): Shading {
  return (_, { x, y, z }) => mixColor3(dark, light, 0.55 + y * 0.4 + Math.sin(x * 4.5 + z + 0.4) * 0.42 * (1 - y * y));
}

/** Enamel or glaze: a painted highlight on the upper front, and a deeper tone where the surface turns under. */
export function glazed(color: string): Shading {
  return (_, { x, y, z }) => {
    const highlight = Math.max(0, x * 0.5 + y * 0.55 + z * 0.67) ** 12;
    return mixColor3(color, '#FFFFFF', highlight * 0.42).scale(0.98 + y * 0.06 + x * 0.05);
  };
}

/** Shading for joinery, whose depth even light would flatten: faces turned from the room are darker. */
export function inRelief(color: string): Shading {
  return (_, { y, z }) =>
    Color3.FromHexString(color).scale(0.85 + Math.max(0, z) * 0.19 + y * 0.08 + Math.max(0, y) * 0.1);
}

export const STEEL = polished('#84949C', '#FBFFFF');
export const BRASS = polished('#B07A26', '#FFE490');
export const COPPER = polished('#B05630', '#FFBE8C');
