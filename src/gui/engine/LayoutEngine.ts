import type { Yoga } from 'yoga-layout/load';
import type { Point, Rect, Widget } from '../kit/widget';
import { fourSides } from './applyLayout';
import { type Box, Flexbox } from './Flexbox';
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

/** Lays a screen out at once, so that pointers and the DOM mirror never wait for a frame to be drawn. */
export class LayoutEngine {
  private readonly flexbox: Flexbox;
  /** Each screen's last layout. Most refreshes change only colours or figures, and leave it standing. */
  private readonly solved = new Map<string, { readonly area: Rect; readonly box: Box }>();

  constructor(
    yoga: Yoga,
    private readonly setter: TextSetter,
  ) {
    this.flexbox = new Flexbox(yoga, setter);
  }

  place(id: string, content: Widget, frame: LayoutFrame): Placed {
    const widget: Widget = { children: [{ flex: 1, ...content }] };
    const area = frame.safeArea;
    const last = this.solved.get(id);
    const stands = last && isSameRect(last.area, area) && this.flexbox.stillFits(last.box, widget);
    const box = stands ? last.box : this.flexbox.solve(widget, area);
    this.solved.set(id, { area, box });
    return this.read(box, widget, id, area, frame.canvas, frame);
  }

  forget(id: string): void {
    this.solved.delete(id);
  }

  private read(box: Box, widget: Widget, id: string, origin: Point, clip: Rect, frame: LayoutFrame): Placed {
    const { x, y, width, height } = box.rect;
    const exact = widget.bleed ? frame.canvas : { x: origin.x + x, y: origin.y + y, width, height };
    const rect = widget.bleed ? exact : rounded(exact);
    const [, paddingRight, paddingBottom, paddingLeft] = fourSides(widget.padding);

    let scroll: Placed['scroll'];
    if (widget.scrolls) {
      const bottoms = box.children.map((child) => child.rect.y + child.rect.height);
      const max = Math.max(0, Math.round(Math.max(0, ...bottoms) + paddingBottom - height) - 1);
      scroll = { max, offset: Math.round(Math.min(max, Math.max(0, frame.scrollOffsets.get(id) ?? 0))) };
    }
    const inner = { x: exact.x, y: exact.y - (scroll?.offset ?? 0) };
    const innerClip = scroll ? intersection(clip, rect) : clip;
    const taken = new Set<string>();
    const children = box.children.map((childBox, index) => {
      const child = widget.children?.[index] ?? {};
      const name = child.key === undefined || taken.has(child.key) ? `#${index}` : child.key;
      taken.add(name);
      return this.read(childBox, child, `${id}/${name}`, inner, innerClip, frame);
    });
    const text = widget.text && this.setter.set(widget.text, width - paddingLeft - paddingRight);
    return { id, widget, rect, clip, children, text, scroll };
  }
}
