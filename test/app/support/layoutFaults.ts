import { isWithin, stackAt, targetIn } from '../../../src/gui/engine/hitTest';
import { inflated, intersection } from '../../../src/gui/engine/rects';
import { leastBoardSide } from '../../../src/gui/puzzles/TileBoard';
import { MIN_TOUCH_SIZE } from '../../../src/gui/theme';
import { puzzleText } from '../../../src/text/brewing/puzzles';

/** Keys of what is meant to lie over something else, and of the map, which slides under its header. */
const OVERLAYS = /\/(waiting|grade|spotlight|finger|narration|particles|map|toast\d+|pop\d+)(\/|$)/;
/** Two lines of text, or a whole button. */
const LEAST_SCROLL_HEIGHT = 36;

const nameOf = ({ id, widget }) =>
  `"${widget.press?.label ?? widget.text?.value.slice(0, 24) ?? id.split('/').slice(-3).join('/')}"`;
const isAcross = (inner, outer) => inner.x >= outer.x - 1 && inner.x + inner.width <= outer.x + outer.width + 1;
const isDown = (inner, outer) => inner.y >= outer.y - 1 && inner.y + inner.height <= outer.y + outer.height + 1;

function textFaults(placed) {
  const { text, widget, rect } = placed;
  if (!text) return [];
  const isSplit = text.lines.join(' ') !== widget.text.value.replaceAll('\n', ' ');
  return [
    isSplit && `a word is split: ${text.lines.join('|')}`,
    text.lines.length * text.lineHeight > rect.height + 1 && `${nameOf(placed)} is cut off`,
  ];
}

function boxFaults(placed) {
  const { rect, children, scroll } = placed;
  const isOut = (child) => !isAcross(child.rect, rect) || (!scroll && !isDown(child.rect, rect));
  return [
    scroll?.max > 0 && rect.height < LEAST_SCROLL_HEIGHT && `${nameOf(placed)} shows too little to scroll through`,
    ...children
      .filter(({ widget }) => !widget.pin && !widget.scrolls && widget.key !== 'toastLane')
      .map((child) => isOut(child) && `${nameOf(child)} sticks out of ${nameOf(placed)}`),
  ];
}

function reachFaults(placed, seen, { safeArea }, isTaught) {
  const { id, widget, rect, clip } = placed;
  if (!widget.press && !widget.text && widget.twin?.role !== 'img') return [];
  const scroller = seen.findLast((other) => other.scroll?.max && isWithin(id, other.id));
  const isOnScreen = isAcross(rect, safeArea) && isDown(scroller?.rect ?? rect, safeArea);
  if (!widget.press) return [!isOnScreen && `${nameOf(placed)} is off the screen`];
  const { x, y, width, height } = inflated(rect, -8);
  const corners = [x, x + width].flatMap((across) => [y, y + height].map((down) => ({ x: across, y: down })));
  const mayBeCovered = widget.press.disabled || !isDown(rect, clip) || isTaught;
  return [
    !isOnScreen && `${nameOf(placed)} is off the screen`,
    Math.min(rect.width, rect.height) < MIN_TOUCH_SIZE - 0.5 && `${nameOf(placed)} is too small`,
    scroller && scroller.rect.height < MIN_TOUCH_SIZE && `${nameOf(placed)} cannot be scrolled into view`,
    !mayBeCovered && corners.some((at) => targetIn(stackAt(seen, at))?.id !== id) && `${nameOf(placed)} is covered`,
  ];
}

/** An 8 × 8 board cannot have its cells where the screen itself is too low for them. */
function boardFaults({ widget, rect }, { safeArea }) {
  const isBoard = Object.values(puzzleText).some(({ board }) => board === widget.twin?.label);
  const least = leastBoardSide(widget.picture?.version === 8 ? 8 : 5);
  return [isBoard && rect.width < Math.min(least, safeArea.height - 12) - 1 && `the board's cells are too small`];
}

/** A tutorial lies over its game on purpose, but not over what it asks the player to read and press. */
const isNeeded = (placed, over) =>
  over.id.includes('/guide') && /\/(order|ingredientPanel)\b/.test(placed.id) && !placed.id.endsWith('choice');

function overlapFaults(seen, tutorial) {
  const buttons = seen.filter(({ widget }) => widget.press);
  const solid = seen
    .filter(
      ({ widget }) => widget.press ?? widget.text ?? widget.skin?.shadow ?? ['stick', 'tray'].includes(widget.key),
    )
    .filter(({ id }) => !buttons.some((button) => button.id !== id && isWithin(id, button.id)))
    .map((placed) => ({ ...placed, shown: intersection(placed.rect, placed.clip), screen: placed.id.split('/')[0] }))
    .filter(({ shown }) => shown.height > 0);
  return solid.flatMap((a, index) =>
    solid.slice(index + 1).map((b) => {
      const { width, height } = intersection(a.shown, b.shown);
      const isExcused = isWithin(b.id, a.id) || (b.screen === tutorial && a.screen !== tutorial && !isNeeded(a, b));
      return width > 1 && height > 1 && !isExcused && `${nameOf(a)} overlaps ${nameOf(b)}`;
    }),
  );
}

/** Controls that cannot be reached, overlaps and broken words, in all that no modal covers. */
export function layoutFaults(seen, metrics) {
  const checked = seen.filter(({ id }) => !OVERLAYS.test(id));
  const tutorial = seen.find(({ widget }) => widget.key === 'spotlight')?.id.split('/')[0];
  return [
    ...checked.flatMap((placed) => [
      ...textFaults(placed),
      ...boxFaults(placed),
      ...boardFaults(placed, metrics),
      ...reachFaults(placed, seen, metrics, tutorial && !placed.id.startsWith(tutorial)),
    ]),
    ...overlapFaults(checked, tutorial),
  ].filter(Boolean);
}
