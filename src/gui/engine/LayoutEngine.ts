import type { Yoga } from 'yoga-layout/load';
import type { Point, Rect, Widget } from '../kit/widget';
import { fourSides } from './applyLayout';
import { type Box, type BoxApart, Flexbox } from './Flexbox';
import { intersection, isSameRect, rounded } from './rects';
import type { SetText, TextSetter } from './TextSetter';

/** A widget with its place on the canvas, in GUI pixels. */
export interface Placed {
  /** The same from one layout to the next for the same widget. */
  readonly id: string;
  readonly widget: Widget;
  readonly rect: Rect;
  /** What its scrolling ancestors let be seen. */
  readonly clip: Rect;
  readonly children: readonly Placed[];
  readonly text?: SetText;
  readonly scroll?: { readonly offset: number; readonly max: number };
}

export interface LayoutFrame {
  readonly canvas: Rect;
  readonly safeArea: Rect;
  readonly scrollOffsets: ReadonlyMap<string, number>;
}

/** Parents before their children, in drawing order. */
export function flatten(placed: Placed, into: Placed[] = []): Placed[] {
  into.push(placed);
  for (const child of placed.children) flatten(child, into);
  return into;
}

/** The last layout of a screen, or of a part of it that is laid out apart. */
interface Solved {
  readonly box: Box;
  /** The latest widget that it was found to fit. */
  readonly widget: Widget;
}

interface Solutions {
  readonly area: Rect;
  whole?: Solved;
  readonly parts: Map<string | undefined, Solved>;
}

interface Reading extends LayoutFrame {
  readonly boxApart: BoxApart;
}

/** Lays a screen out at once, so that pointers and the DOM mirror never wait for a frame to be drawn. */
export class LayoutEngine {
  private readonly flexbox: Flexbox;
  /** By screen. Most refreshes change only colours or figures, and leave the layout standing. */
  private readonly solutions = new Map<string, Solutions>();

  constructor(
    yoga: Yoga,
    private readonly setter: TextSetter,
  ) {
    this.flexbox = new Flexbox(yoga, setter);
  }

  place(id: string, content: Widget, frame: LayoutFrame): Placed {
    const widget: Widget = { children: [{ flex: 1, ...content }] };
    const area = frame.safeArea;
    const last = this.solutions.get(id);
    const known: Solutions = last && isSameRect(last.area, area) ? last : { area, parts: new Map() };
    this.solutions.set(id, known);
    const solve = (wanted: Widget, before: Solved | undefined, size: Partial<Rect>): Solved => {
      const stands = before && (before.widget === wanted || this.flexbox.stillFits(before.box, wanted, boxApart));
      return { widget: wanted, box: stands ? before.box : this.flexbox.solve(wanted, size, boxApart) };
    };
    const boxApart: BoxApart = (part) => {
      const solved = solve(part, known.parts.get(part.key), {});
      known.parts.set(part.key, solved);
      return solved.box;
    };
    known.whole = solve(widget, known.whole, area);
    return this.read(known.whole.box, widget, id, area, frame.canvas, { ...frame, boxApart });
  }

  forget(id: string): void {
    this.solutions.delete(id);
  }

  private read(box: Box, widget: Widget, id: string, origin: Point, clip: Rect, frame: Reading): Placed {
    const { x, y, width, height } = box.rect;
    const exact = widget.bleed ? frame.canvas : { x: origin.x + x, y: origin.y + y, width, height };
    const rect = widget.bleed ? exact : rounded(exact);
    const inside = (widget.apart ? frame.boxApart(widget) : box).children;
    const [, paddingRight, paddingBottom, paddingLeft] = fourSides(widget.padding);

    let scroll: Placed['scroll'];
    if (widget.scrolls) {
      const bottoms = inside.map((child) => child.rect.y + child.rect.height);
      const max = Math.max(0, Math.round(Math.max(0, ...bottoms) + paddingBottom - height) - 1);
      scroll = { max, offset: Math.round(Math.min(max, Math.max(0, frame.scrollOffsets.get(id) ?? 0))) };
    }
    const inner = { x: exact.x, y: exact.y - (scroll?.offset ?? 0) };
    const innerClip = scroll ? intersection(clip, rect) : clip;
    const taken: string[] = [];
    const children = inside.map((childBox, index) => {
      const child = widget.children?.[index] ?? {};
      const name = child.key === undefined || taken.includes(child.key) ? `#${index}` : child.key;
      taken.push(name);
      return this.read(childBox, child, `${id}/${name}`, inner, innerClip, frame);
    });
    const text = widget.text && this.setter.set(widget.text, width - paddingLeft - paddingRight);
    return { id, widget, rect, clip, children, text, scroll };
  }
}
