import type { Point } from '../kit/widget';
import type { Placed } from './LayoutEngine';
import { centreOf } from './rects';

export const ARROW_DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The nearest button that way. Where there is none, the next or previous one in reading order, so none is cut off. */
export function nextFocus(buttons: readonly Placed[], from: Placed, direction: Point): Placed | undefined {
  const origin = centreOf(from.rect);
  const vertical = direction.y !== 0;
  const costOf = ({ rect }: Placed): number => {
    const centre = centreOf(rect);
    const [dx, dy] = [centre.x - origin.x, centre.y - origin.y];
    const reach = { x: (rect.width + from.rect.width) / 2, y: (rect.height + from.rect.height) / 2 };
    const gap = dx * direction.x + dy * direction.y - (vertical ? reach.y : reach.x);
    const aside = Math.abs(vertical ? dx : dy);
    const offLine = Math.max(0, aside - (vertical ? reach.x : reach.y) + 1);
    if (gap < -4 || (!vertical && offLine > 0)) return Infinity;
    return gap + offLine / 8 + aside / 100;
  };
  // Scrolled-away rows lie behind whatever follows the list, so the list itself is searched first.
  const nearest = [buttons.filter(({ clip }) => clip === from.clip), buttons]
    .map((group) => group.filter((button) => costOf(button) < Infinity).toSorted((a, b) => costOf(a) - costOf(b))[0])
    .find(Boolean);
  return nearest ?? buttons.at((buttons.indexOf(from) + direction.x + direction.y) % buttons.length);
}
