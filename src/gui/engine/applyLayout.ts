import { Align, Edge, FlexDirection, Gutter, Justify, type Node, Overflow, PositionType, Wrap } from 'yoga-layout/load';
import type { Layout, Sides, Widget } from '../kit/widget';

const ALIGN = { start: Align.FlexStart, center: Align.Center, end: Align.FlexEnd, stretch: Align.Stretch };
const JUSTIFY = {
  start: Justify.FlexStart,
  center: Justify.Center,
  end: Justify.FlexEnd,
  between: Justify.SpaceBetween,
  evenly: Justify.SpaceEvenly,
};
const CLOCKWISE = [Edge.Top, Edge.Right, Edge.Bottom, Edge.Left];
/** Typed so that a setting cannot be added to `Layout` and left out here. */
const SETTINGS: Readonly<Record<keyof Layout | 'scrolls', true>> = {
  row: true,
  wrap: true,
  gap: true,
  padding: true,
  margin: true,
  align: true,
  alignSelf: true,
  justify: true,
  grow: true,
  flex: true,
  shrink: true,
  width: true,
  height: true,
  minWidth: true,
  minHeight: true,
  maxWidth: true,
  maxHeight: true,
  pin: true,
  apart: true,
  scrolls: true,
};

/** Top, right, bottom, left. */
export function fourSides(sides: Sides = 0): readonly [number, number, number, number] {
  if (typeof sides === 'number') return [sides, sides, sides, sides];
  return sides.length === 2 ? [sides[0], sides[1], sides[0], sides[1]] : sides;
}

function setSides(sides: Sides, set: (edge: Edge, value: number) => void): void {
  if (typeof sides === 'number') return set(Edge.All, sides);
  const edges = sides.length === 2 ? [Edge.Vertical, Edge.Horizontal] : CLOCKWISE;
  edges.forEach((edge, side) => sides[side] && set(edge, sides[side]));
}

/** A setting is a plain value, or a flat list or record of them. */
function isSameSetting(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  for (const name in a) if (Reflect.get(a, name) !== Reflect.get(b, name)) return false;
  return Object.keys(a).length === Object.keys(b).length;
}

/** Whether `b` has each flexbox setting that `a` has. */
function sharesSettings(a: Widget, b: Widget): boolean {
  for (const name in a) {
    if (!(name in SETTINGS)) continue;
    if (!isSameSetting(a[name as keyof typeof SETTINGS], b[name as keyof typeof SETTINGS])) return false;
  }
  return true;
}

export function hasSameLayout(a: Widget, b: Widget): boolean {
  return sharesSettings(a, b) && sharesSettings(b, a);
}

/** Copies a widget's flexbox settings to its Yoga node. Each call crosses into wasm, so unset ones are skipped. */
export function applyLayout(node: Node, widget: Widget, inRow: boolean): void {
  const { pin, padding, margin } = widget;
  if (widget.row) node.setFlexDirection(FlexDirection.Row);
  if (widget.wrap) node.setFlexWrap(Wrap.Wrap);
  if (widget.gap) node.setGap(Gutter.All, widget.gap);
  if (padding) setSides(padding, (edge, value) => node.setPadding(edge, value));
  if (margin) setSides(margin, (edge, value) => node.setMargin(edge, value));
  if (widget.align) node.setAlignItems(ALIGN[widget.align]);
  if (widget.alignSelf) node.setAlignSelf(ALIGN[widget.alignSelf]);
  if (widget.justify) node.setJustifyContent(JUSTIFY[widget.justify]);
  if (widget.flex ?? widget.grow) node.setFlexGrow(widget.flex ?? widget.grow);
  if (widget.flex) node.setFlexBasis(0);
  if (widget.shrink ?? (inRow && typeof widget.width !== 'number')) node.setFlexShrink(1);
  if (widget.width !== undefined) node.setWidth(widget.width);
  if (widget.height !== undefined) node.setHeight(widget.height);
  if (widget.minWidth !== undefined) node.setMinWidth(widget.minWidth);
  if (widget.minHeight !== undefined) node.setMinHeight(widget.minHeight);
  if (widget.maxWidth !== undefined) node.setMaxWidth(widget.maxWidth);
  if (widget.maxHeight !== undefined) node.setMaxHeight(widget.maxHeight);
  if (widget.scrolls) node.setOverflow(Overflow.Scroll);
  if (pin) {
    node.setPositionType(PositionType.Absolute);
    const offsets = [pin.top, pin.right, pin.bottom, pin.left];
    CLOCKWISE.forEach((edge, side) => offsets[side] === undefined || node.setPosition(edge, offsets[side]));
  }
}
