import type { SpriteScene } from '../kit/sprites';
import type { Motion, Painter, Point, Rect, Skin, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { fourSides } from './applyLayout';
import type { Placed } from './LayoutEngine';
import { FOCUS_RING_REACH, LIP_HEIGHT, paintFocusRing, paintSkin, SHADOW_REACH } from './paintSkin';
import { centreOf, inflated, intersection, overlaps, union } from './rects';
import type { SetText } from './TextSetter';

/** One thing drawn on a sheet, which becomes one Babylon GUI control. */
export type Mark = {
  readonly id: string;
  readonly rect: Rect;
  /** How far it paints beyond its rectangle. */
  readonly reach: number;
  /** Changes when it would look different. */
  readonly look: string;
} & (
  | { readonly paint: Painter }
  | { readonly line: string; readonly style: NonNullable<Widget['text']>; readonly set: SetText }
);

export interface Moving {
  readonly id: string;
  readonly motion: Motion;
  readonly pivot: Point;
}

/** A panel's worth of marks that share a texture, a scene of sprites, or a flat tint. */
export interface SheetPlan {
  readonly id: string;
  readonly marks: Mark[];
  readonly clip: Rect;
  /** Its own motion and its ancestors', innermost first. */
  readonly moving: readonly Moving[];
  readonly sprites?: SpriteScene;
  readonly tint?: string;
  /** Set for sprites, a tint and a scrolling area; other sheets are as large as their marks. */
  readonly area?: Rect;
}

/** Ids of the widgets that pointers and the keyboard are on. */
export interface Highlights {
  readonly hovered: string | null;
  readonly pressed: ReadonlySet<string>;
  readonly focused: string | null;
}

export function areaOf({ marks, area, clip, moving }: SheetPlan): Rect {
  const whole = area ?? marks.map(({ rect, reach }) => inflated(rect, reach)).reduce(union);
  return moving.length > 0 ? whole : intersection(whole, clip);
}

function skinMark(id: string, rect: Rect, skin: Skin, state: 'rest' | 'hovered' | 'pressed'): Mark {
  const paint: Painter = (context, width, height) => paintSkin(context, width, height, skin, state);
  return { id, rect, reach: skin.shadow ? SHADOW_REACH : 1, look: JSON.stringify(skin) + state, paint };
}

function textMarks({ id, widget, text: set }: Placed, rect: Rect): Mark[] {
  const style = widget.text;
  if (!style || !set) return [];
  const [top, right, bottom, left] = fourSides(widget.padding);
  const slack = rect.height - top - bottom - set.lines.length * set.lineHeight;
  return set.lines.map((line, index) => ({
    id: `${id}:line${index}`,
    rect: {
      x: rect.x + left,
      y: rect.y + top + Math.round(slack / 2) + index * set.lineHeight,
      width: rect.width - left - right,
      height: set.lineHeight,
    },
    reach: style.outline ? set.size / 4 : 2,
    look: JSON.stringify([line, set.size, set.family, style.color, style.textAlign, style.outline]),
    line,
    style,
    set,
  }));
}

function marksOf(placed: Placed, rect: Rect, { hovered, pressed, focused }: Highlights): Mark[] {
  const { id, widget } = placed;
  const { skin, picture } = widget;
  const marks: Mark[] = [];
  if (skin)
    marks.push(skinMark(`${id}:skin`, rect, skin, pressed.has(id) ? 'pressed' : hovered === id ? 'hovered' : 'rest'));
  if (picture) marks.push({ id: `${id}:picture`, rect, reach: 0, look: String(picture.version), paint: picture.paint });
  marks.push(...textMarks(placed, rect));
  if (focused === id) {
    const paint: Painter = (context, width, height) => paintFocusRing(context, width, height, skin?.radius ?? 14);
    marks.push({ id: `${id}:focus`, rect, reach: FOCUS_RING_REACH, look: 'focus', paint });
  }
  return marks;
}

function scrollBar({ id, rect, scroll }: Placed): Mark[] {
  if (!scroll || scroll.max === 0) return [];
  const height = Math.max(24, rect.height ** 2 / (rect.height + scroll.max));
  const y = rect.y + ((rect.height - height) * scroll.offset) / scroll.max;
  const bar = { x: rect.x + rect.width - 5, y: Math.round(y), width: 4, height: Math.round(height) };
  return [skinMark(`${id}:bar`, bar, { fill: COLORS.leaf, radius: 2 }, 'rest')];
}

/**
 * Splits a screen into sheets. Any change to a GUI texture uploads all of it again, so each panel gets its own
 * small one and the full screen never does.
 */
export function planSheets(root: Placed, highlights: Highlights): SheetPlan[] {
  const sheets: SheetPlan[] = [];

  function visit(placed: Placed, parent: SheetPlan | null, above: readonly Moving[], sink: number): void {
    const { id, widget, rect, clip, scroll } = placed;
    const moving = widget.motion ? [{ id, motion: widget.motion, pivot: centreOf(rect) }, ...above] : above;
    const open = (more: Partial<SheetPlan> = {}): SheetPlan => {
      const sheet = { id, marks: [], clip, moving, ...more };
      sheets.push(sheet);
      return sheet;
    };
    if (widget.tint) open({ id: `${id}:tint`, tint: widget.tint, area: rect });

    const marks = marksOf(placed, { ...rect, y: rect.y + sink }, highlights).filter(
      (mark) => widget.motion ?? overlaps(inflated(mark.rect, mark.reach), clip),
    );
    let sheet = widget.motion || widget.ownSheet ? open() : parent;
    if (marks.length > 0) (sheet ??= open()).marks.push(...marks);
    if (widget.sprites) open({ id: `${id}:sprites`, sprites: widget.sprites, area: rect });
    if (scroll && scroll.max > 0) sheet = open({ id: `${id}:scroll`, area: rect });
    // What lies over sprites or a backdrop needs a sheet above them.
    else if (widget.sprites || widget.bleed) sheet = null;

    const childSink = highlights.pressed.has(id) && widget.skin?.lip ? LIP_HEIGHT - 1 : sink;
    for (const child of placed.children) visit(child, sheet, moving, childSink);
    sheet?.marks.push(...scrollBar(placed));
  }

  visit(root, null, [], 0);
  return sheets.filter(({ marks, tint, sprites }) => marks.length > 0 || tint || sprites);
}
