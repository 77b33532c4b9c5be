import { DOT_RADIUS } from '../../../rules/brewing/latte/LatteSurface';
import type { Point, PourStep } from '../../../rules/brewing/latte/types';
import { inflated, union } from '../../engine/rects';
import type { Sprite } from '../../kit/widget';
import { type Context, fillBox, fillCircle, fillPath, placed, strokeCircle, strokePath } from '../../puzzles/paints';
import { steel } from '../playAreaPaints';

/** Every guide line is drawn in both, so that it shows on milk and on crema. */
const INKS = [
  { color: '#FFFFFFE6', width: 0.036 },
  { color: '#1F7A50', width: 0.018 },
];

/** A pool on screen is a moment behind the hand, and grows about this much more after the release. */
const POOL_LAG = 0.025;

export function startOf(step: PourStep): Point {
  return 'at' in step ? step.at : (step.path[0] ?? { x: 0, y: 0 });
}

function ringRadiusOf(step: PourStep): number {
  return step.kind === 'pool' ? step.radius - POOL_LAG : DOT_RADIUS + 0.04;
}

function paintArrow(context: Context, path: readonly Point[], color: string, width: number): void {
  const [before, end] = path.slice(-2);
  if (!before || !end) return;
  strokePath(context, `M${path.map(({ x, y }) => `${x} ${y}`).join('L')}`, color, width);
  context.setLineDash([]);
  const rotation = Math.atan2(end.y - before.y, end.x - before.x);
  placed(context, { ...end, rotation }, () => strokePath(context, 'M-0.08-0.07 0 0-0.08 0.07', color, width + 0.008));
}

/** Where to press and how far to go, in the surface's own units. */
function paintGuide(context: Context, step: PourStep): void {
  const { x, y } = startOf(step);
  for (const { color, width } of INKS) {
    context.lineCap = 'round';
    context.setLineDash(step.kind === 'dot' ? [] : [0.04, 0.06]);
    if ('path' in step) paintArrow(context, step.path, color, width);
    else strokeCircle(context, x, y, ringRadiusOf(step), color, width);
  }
  context.setLineDash([]);
  for (const { color, width } of INKS) fillCircle(context, x, y, (step.kind === 'dot' ? 0.01 : 0.025) + width, color);
}

/** A pitcher seen from above, with its spout on the origin. It lies to the top right, clear of a finger. */
function paintPitcher(context: Context, isPouring: boolean): void {
  placed(context, { rotation: -0.6 }, () => {
    if (isPouring) strokePath(context, 'M0 0H14', '#FFFFFF', 5);
    else strokeCircle(context, 0, 0, 4, '#FFFFFF', 2);
    fillCircle(context, 36, 5, 20, '#2A140633');
    fillBox(context, { x: 54, y: -4, width: 16, height: 8 }, 3, '#8C9BA3');
    fillPath(context, 'M8 0 25-14A19 19 0 1 1 25 14Z', steel(context, 4, 60));
    fillPath(context, isPouring ? 'M9 0 27-10A14.5 14.5 0 1 1 27 10Z' : 'M23 0a15 15 0 1 1 0 0.1Z', '#FFFBF0');
  });
}

/** About the middle of the drink. @param radius The drink's, in GUI pixels. */
export function guideSprite(step: PourStep, radius: number): Sprite {
  const points = ('path' in step ? step.path : [step.at]).map(({ x, y }) => ({
    x: x * radius,
    y: y * radius,
    width: 0,
    height: 0,
  }));
  return {
    id: `guide ${radius} ${JSON.stringify(step)}`,
    // An arrow's head reaches no further than the ring about a dot.
    box: inflated(points.reduce(union), (ringRadiusOf(step) + 0.04) * radius),
    paint: (context) => placed(context, { scale: radius }, () => paintGuide(context, step)),
  };
}

export function pitcherSprite(isPouring: boolean): Sprite {
  const box = { x: -10, y: -62, width: 84, height: 84 };
  return { id: `pitcher ${isPouring}`, box, paint: (context) => paintPitcher(context, isPouring) };
}
