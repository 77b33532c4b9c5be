import { Diamond, Droplet, Heart, Leaf, Moon, Star, Triangle, Zap } from 'lucide';
import { darker, lighter } from '../../common/colors';
import { iconPainter } from '../kit/picture';
import { type Context, fillBox, fillCircle, fillPath, linear, placed, strokeBox, strokePath } from './paints';
import type { TileFace } from './tileLook';

/** Tiles differ by symbol as well as by colour. */
const SYMBOLS = [Heart, Star, Droplet, Leaf, Moon, Triangle, Diamond, Zap];
const BODY = { x: -46, y: -46, width: 92, height: 92 };
const CORNER = 22;

/** About the origin, 64 units across. */
function paintIceCube(context: Context): void {
  const outline = 'M0-31 28-16V16L0 32-28 16V-16Z';
  strokePath(context, outline, '#2A8CC9', 8);
  fillPath(context, outline, '#7FD3FA');
  fillPath(context, 'M0-31 28-16 0-1-28-16Z', linear(context, [0, -31, 0, 0], ['#FFFFFF', '#E0F7FF']));
  fillPath(context, 'M-28-16 0-1V32L-28 16Z', linear(context, [-28, -16, 0, 32], ['#D2F3FF', '#8FDBFC']));
  fillPath(context, 'M28-16 0-1V32L28 16Z', linear(context, [0, 0, 28, 16], ['#74CBF7', '#4CB0EE']));
  strokePath(context, 'M-26-15 0-1 26-15M0-1V29', '#FFFFFFCC', 2.5);
  strokePath(context, 'M-20-3V8', '#FFFFFF', 4);
}

/** About the origin, 68 units across. */
function paintLemon(context: Context): void {
  fillCircle(context, 0, 0, 35, '#D99400');
  fillCircle(context, 0, 0, 32, '#FFD21F');
  fillCircle(context, 0, 0, 27, '#FFFDE8');
  for (let segment = 0; segment < 8; segment++) {
    placed(context, { rotation: (segment * Math.PI) / 4 }, () => fillPath(context, 'M5 0 22-7Q26 0 22 7Z', '#FFD93B'));
  }
}

export const PRIZE_PAINTERS = { ice: paintIceCube, lemon: paintLemon };

/** A tile's shape in white. */
export function paintFlash(context: Context): void {
  fillBox(context, BODY, CORNER, '#FFFFFF');
}

/** One glossy tile about the origin, on a cell of 100 units. Its glow reaches 20 units past the cell. */
export function paintTile(context: Context, face: TileFace, color: string): void {
  const isPrize = typeof face !== 'number';
  context.save();
  // A shadow's blur ignores the transform.
  Object.assign(context, {
    shadowColor: isPrize ? color : `${color}99`,
    shadowBlur: (isPrize ? 22 : 10) * context.getTransform().a,
  });
  for (let pass = isPrize ? 2 : 1; pass > 0; pass--) fillBox(context, BODY, CORNER, darker(color, 0.32));
  context.restore();

  const top = { ...BODY, height: BODY.height - 7 };
  const colors = isPrize
    ? ['#FFFFFF', lighter(color, 0.45), color]
    : [lighter(color, 0.42), color, darker(color, 0.14)];
  fillBox(context, top, CORNER, linear(context, [-46, -46, 46, 40], colors));
  fillBox(
    context,
    { x: -37, y: -41, width: 74, height: 30 },
    15,
    linear(context, [0, -41, 0, -11], ['#FFFFFF99', '#FFFFFF00']),
  );
  strokeBox(context, top, CORNER - 1, linear(context, [0, -46, 0, 40], ['#FFFFFFAA', '#FFFFFF11']), 2.5);

  if (isPrize) {
    placed(context, { y: -3 }, () => PRIZE_PAINTERS[face](context));
    fillPath(context, 'M30-42Q31-31 42-30Q31-29 30-18Q29-29 18-30Q29-31 30-42Z', '#FFFFFF');
    return;
  }
  const symbol = SYMBOLS[face] ?? Heart;
  for (const [y, ink] of [
    [-21, darker(color, 0.25)],
    [-24, lighter(color, 0.82)],
  ] as const) {
    placed(context, { x: -21, y }, () => iconPainter(symbol, { color: ink, fill: ink })(context, 42, 42));
  }
}
