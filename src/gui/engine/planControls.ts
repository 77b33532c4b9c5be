import type { Painter, Rect, Skin, TextStyle } from '../kit/widget';
import { COLORS } from '../theme';
import { fourSides } from './applyLayout';
import type { Placed } from './LayoutEngine';
import { inflated } from './rects';
import type { SetText } from './TextSetter';

export const LIP_HEIGHT = 3;
const SHADOW = { color: COLORS.shadow, blur: 14, drop: 4 };
const SHADOW_REACH = 20;
const HIGHLIGHTS = { hovered: 'rgba(170, 225, 150, 0.2)', pressed: 'rgba(20, 40, 28, 0.12)' };
/** Two tones, so that it shows on light and dark alike. */
const FOCUS_RINGS = [
  { name: 'focus halo', border: COLORS.white, borderWidth: 5 },
  { name: 'focus ring', border: COLORS.focus, borderWidth: 2.5 },
];
/** From a button's edge to the middle of its focus ring. */
const FOCUS_RING_GAP = 1.5;

export interface BoxStyle extends Omit<Skin, 'shadow' | 'lip'> {
  readonly type: 'Rectangle' | 'Button';
  readonly shadow?: { readonly color: string; readonly blur: number; readonly drop: number };
  readonly disabled?: boolean;
}

export interface TextBlockStyle extends Pick<TextStyle, 'color' | 'textAlign' | 'outline'> {
  readonly type: 'TextBlock';
  readonly set: SetText;
}

export interface ImageStyle {
  readonly type: 'Image';
  readonly version: string | number;
  readonly paint: Painter;
}

/** One Babylon GUI control, as plain data in GUI pixels. */
export interface ControlPlan {
  readonly id: string;
  /** What the inspector calls it. */
  readonly name: string;
  /** The id of the rectangle or button that it is in. */
  readonly parent: string | undefined;
  readonly rect: Rect;
  /** How far it paints beyond its rectangle. */
  readonly reach: number;
  readonly style: BoxStyle | TextBlockStyle | ImageStyle;
}

export interface WidgetState {
  readonly pointer: 'rest' | 'hovered' | 'pressed';
  readonly isFocused: boolean;
}

type Place = Pick<ControlPlan, 'name' | 'parent' | 'rect'>;

/** The id of the control that holds a widget's content, if the widget has a skin or is a button. */
export function boxIdOf({ id }: Placed): string {
  return `${id}:box`;
}

function boxes(placed: Placed, { name, parent, rect }: Place, { pointer }: WidgetState): ControlPlan[] {
  const { skin = {}, press } = placed.widget;
  const { lip, shadow, ...face } = skin;
  const id = boxIdOf(placed);
  const sunk = lip && pointer === 'pressed' ? LIP_HEIGHT - 1 : 0;
  const faceRect = { ...rect, y: rect.y + sunk, height: rect.height - (lip ? LIP_HEIGHT : 0) };
  const box = { id, name, parent, rect: faceRect };
  const style: BoxStyle = { ...face, type: press ? 'Button' : 'Rectangle', disabled: press?.disabled };
  const plans: ControlPlan[] = [];
  if (lip) {
    // A lip is a shadow without blur, and a control has only one shadow.
    const beneath = { type: 'Rectangle', fill: lip, radius: face.radius, shadow: SHADOW } as const;
    const lowered = { ...faceRect, y: rect.y + LIP_HEIGHT };
    if (shadow)
      plans.push({
        id: `${id}:shadow`,
        name: `${name} shadow`,
        parent,
        rect: lowered,
        reach: SHADOW_REACH,
        style: beneath,
      });
    const edge = { color: lip, blur: 0, drop: LIP_HEIGHT - sunk };
    plans.push({ ...box, reach: LIP_HEIGHT + 1, style: { ...style, shadow: edge } });
  } else plans.push({ ...box, reach: shadow ? SHADOW_REACH : 1, style: shadow ? { ...style, shadow: SHADOW } : style });
  if (pointer !== 'rest' && placed.widget.skin) {
    const tint = { type: 'Rectangle', fill: HIGHLIGHTS[pointer], radius: face.radius } as const;
    plans.push({ id: `${id}:highlight`, name: pointer, parent: id, rect: faceRect, reach: 1, style: tint });
  }
  return plans;
}

function textBlock({ id, widget, text: set }: Placed, { parent, rect }: Place): ControlPlan[] {
  if (!widget.text || !set) return [];
  const { value, color, textAlign, outline } = widget.text;
  const [top, right, bottom, left] = fourSides(widget.padding);
  const height = set.lines.length * set.lineHeight;
  const y = rect.y + top + Math.round((rect.height - top - bottom - height) / 2);
  return [
    {
      id: `${id}:text`,
      name: widget.key ?? value,
      parent,
      rect: { x: rect.x + left, y, width: rect.width - left - right, height },
      reach: outline ? set.size / 4 : 2,
      style: { type: 'TextBlock', set, color, textAlign, outline },
    },
  ];
}

function focusRings({ id, widget }: Placed, { parent, rect }: Place): ControlPlan[] {
  return FOCUS_RINGS.map(({ name, border, borderWidth }) => ({
    id: `${id}:${name}`,
    name,
    parent,
    rect: inflated(rect, FOCUS_RING_GAP + borderWidth / 2),
    reach: 1,
    style: { type: 'Rectangle', border, borderWidth, radius: (widget.skin?.radius ?? 14) + FOCUS_RING_GAP },
  }));
}

/** The controls that one widget is drawn with, back to front. */
export function planControls(placed: Placed, place: Place, state: WidgetState): ControlPlan[] {
  const { skin, press, picture } = placed.widget;
  const isBox = skin !== undefined || press !== undefined;
  const inner = isBox ? { ...place, parent: boxIdOf(placed) } : place;
  return [
    ...(isBox ? boxes(placed, place, state) : []),
    ...(picture
      ? [{ ...inner, id: `${placed.id}:image`, reach: 0, style: { type: 'Image', ...picture } as const }]
      : []),
    ...textBlock(placed, inner),
    ...(state.isFocused ? focusRings(placed, inner) : []),
  ];
}

export function planScrollBar({ id, rect, scroll }: Placed): ControlPlan[] {
  if (!scroll || scroll.max === 0) return [];
  const height = Math.max(24, rect.height ** 2 / (rect.height + scroll.max));
  const y = rect.y + ((rect.height - height) * scroll.offset) / scroll.max;
  const bar = { x: rect.x + rect.width - 5, y: Math.round(y), width: 4, height: Math.round(height) };
  const style = { type: 'Rectangle', fill: COLORS.leaf, radius: 2 } as const;
  return [{ id: `${id}:bar`, name: 'scroll bar', parent: undefined, rect: bar, reach: 1, style }];
}
