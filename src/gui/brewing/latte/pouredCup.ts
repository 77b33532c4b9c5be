import type { LatteSurface } from '../../../rules/brewing/latte/LatteSurface';
import { FILL_PARENT } from '../../kit/boxes';
import { picture } from '../../kit/picture';
import { around, sprites } from '../../kit/sprites';
import type { Sprite, Stamper, Widget } from '../../kit/widget';
import { type Context, placed } from '../../puzzles/paints';
import { DRINK_SHARE, paintCrema, paintMilk, paintRim, paintShade, STAIN } from './paintLatte';

/** Foam has no hard edge, so a dense screen loses little, and its pour costs no more. */
const MILK_PIXELS = 512;
const MILK = '#FFFBF1';
/** The milk is stamped round itself at each distance, in drink radii, to stain the crema. */
const STAINS = [
  { reach: 0.028, copies: 6, color: `${STAIN}24` },
  { reach: 0.009, copies: 3, color: '#EBC8968C' },
];

function stampMilk({ stamp }: Stamper, milk: Sprite): void {
  for (const { reach, copies, color } of STAINS) {
    for (let copy = 0; copy < copies; copy++) {
      const angle = (2 * Math.PI * copy) / copies;
      stamp(milk, { x: reach * Math.cos(angle), y: reach * Math.sin(angle), color });
    }
  }
  stamp(milk, { color: MILK });
}

/**
 * The cup that is poured in, as three layers that fill their parent, of which only the milk is ever painted again.
 * @param version Changes between presses.
 */
export function pouredCup(side: number, surface: LatteSurface, version: number, isPouring: boolean): Widget[] {
  const middle = side / 2;
  const layer = (key: string, paint: (context: Context) => void): Widget =>
    picture(key, { key, pin: FILL_PARENT, ownSheet: true }, (context) =>
      placed(context, { x: middle, y: middle, scale: middle }, () => paint(context)),
    );
  const stamp = (stamper: Stamper): void => {
    const milk: Sprite = {
      id: 'milk',
      version: `${version} ${surface.revision}`,
      box: around(1.02),
      mostPixels: MILK_PIXELS,
      paint: (context) => paintMilk(context, surface.patches),
    };
    stamper.within({ x: 1 / DRINK_SHARE, y: 1 / DRINK_SHARE }, () => stampMilk(stamper, milk));
  };
  return [
    layer('crema', (context) => placed(context, { scale: DRINK_SHARE }, () => paintCrema(context))),
    sprites({ stamp, isLive: isPouring, unit: middle * DRINK_SHARE }, { key: 'surface', pin: FILL_PARENT }),
    layer('rim', (context) => {
      placed(context, { scale: DRINK_SHARE }, () => paintShade(context));
      paintRim(context);
    }),
  ];
}
