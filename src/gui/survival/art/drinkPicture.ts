import type { Pour } from '../../../content/pours';
import { POURS } from '../../../content/survival/pours';
import { entryOf } from '../../../text/survival/namesIn';
import type { Widget } from '../../kit/widget';
import { oval, sticker, type Shape } from './sticker';

/** On the sticker's grid. */
const GLASS = { bottom: 29.5, bottomHalfWidth: 6.5, taper: 0.13 };
const FULL_ML = 300;

function halfWidthAt(y: number): number {
  return GLASS.bottomHalfWidth + (GLASS.bottom - y) * GLASS.taper;
}

function band(top: number, bottom: number): string {
  const [wide, narrow] = [halfWidthAt(top), halfWidthAt(bottom)];
  return `M${16 - wide} ${top}H${16 + wide}L${16 + narrow} ${bottom}H${16 - narrow}z`;
}

function toppingOf({ form, colour }: Pour, rim: number): Shape[] {
  switch (form) {
    case 'cream':
      return [[`M8.5 ${rim}c-1-3 2-4 3-4 0-2 4-1.5 4-4 3 1 5 2 5 4 1 0 4 1 3 4z`, colour]];
    case 'scoop':
      return [[oval(18, rim - 1, 5, 4.5), colour]];
    case 'ice':
      return [[`M10.5 ${rim + 3}l4-1 1 4-4 1zM17.5 ${rim + 5}l4 1-1 4-4-1z`, '#E6F7FDCC']];
    case 'garnish':
      return [[oval(16 + halfWidthAt(rim), rim, 3.4), colour]];
    case 'powder':
      return [[`M13 ${rim - 1.5}h.1M16 ${rim - 2.6}h.1M19 ${rim - 1.5}h.1`, colour, 1.7]];
    default:
      return [];
  }
}

/** A glass sized to the drink, with its layers by density and its toppings. */
export function drinkPicture(cup: readonly string[], size: number, faded = false): Widget {
  const pours = cup.map((id) => entryOf(POURS, id));
  const layers = pours
    .filter(({ form }) => form === 'liquid' || form === 'syrup' || form === 'foam')
    .sort((a, b) => b.density - a.density);
  const volume = layers.reduce((sum, pour) => sum + pour.volume, 0);
  const depth = 8 + 11 * Math.min(1, volume / FULL_ML);
  const rim = GLASS.bottom - depth - 1.5;
  let level = GLASS.bottom;
  const bands = layers.map(({ colour, volume: own }): Shape => {
    const bottom = level;
    level -= (depth * own) / volume;
    return [band(level, bottom), colour];
  });
  const shine: Shape = [`M${18.2 - halfWidthAt(rim + 4)} ${rim + 4}L11.6 27`, '#FFFFFF70', 1.2];
  const toppings = pours.toSorted((a, b) => Number(a.form === 'powder') - Number(b.form === 'powder'));
  return sticker(
    [[band(rim, GLASS.bottom), '#EEF7F6'], ...bands, shine, ...toppings.flatMap((pour) => toppingOf(pour, rim))],
    size,
    { faded },
  );
}
