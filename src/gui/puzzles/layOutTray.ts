import { HAND_SIZE } from '../../rules/puzzles/tray/dealHand';
import type { Rect } from '../kit/widget';

const GAP = 8;
/** The hand's depth as a share of the board's side. */
const HAND_SHARE = { least: 0.3, most: 0.36 };

/** The hand gives way down to this depth before the board gets smaller than it should be. */
const SHALLOWEST_HAND = 56;

export interface TrayLayout {
  readonly width: number;
  readonly height: number;
  /** The board is a square of this side at the top left. */
  readonly side: number;
  readonly hand: Rect;
  readonly slots: readonly Rect[];
}

/**
 * Puts the hand under the board or beside it, whichever leaves the larger board.
 * @param leastSide What the board needs for its cells to be easy to hit.
 */
export function layOutTray(maxWidth: number, maxHeight: number, leastSide = 0): TrayLayout {
  const sideWith = (across: number, along: number): number =>
    Math.floor(
      Math.min(
        across,
        Math.max((along - GAP) / (1 + HAND_SHARE.least), Math.min(leastSide, along - GAP - SHALLOWEST_HAND)),
      ),
    );
  const [below, beside] = [sideWith(maxWidth, maxHeight), sideWith(maxHeight, maxWidth)];
  const side = Math.max(below, beside);
  const depth = Math.floor(Math.min(side * HAND_SHARE.most, (below >= beside ? maxHeight : maxWidth) - side - GAP));
  const pitch = side / HAND_SIZE;
  const slots = Array.from({ length: HAND_SIZE }, (_, slot) =>
    below >= beside
      ? { x: slot * pitch, y: side + GAP, width: pitch, height: depth }
      : { x: side + GAP, y: slot * pitch, width: depth, height: pitch },
  );
  const hand =
    below >= beside
      ? { x: 0, y: side + GAP, width: side, height: depth }
      : { x: side + GAP, y: 0, width: depth, height: side };
  return { width: hand.x + hand.width, height: hand.y + hand.height, side, hand, slots };
}
