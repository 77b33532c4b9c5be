import { type Config, MeasureMode, type Node, type Yoga } from 'yoga-layout/load';
import type { Point, Rect, Widget } from '../kit/widget';
import { applyLayout, fourSides } from './applyLayout';
import { intersection } from './rects';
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
  private readonly config: Config;

  constructor(
    private readonly yoga: Yoga,
    private readonly setter: TextSetter,
  ) {
    this.config = yoga.Config.create();
  }

  place(id: string, content: Widget, frame: LayoutFrame): Placed {
    const widget: Widget = { children: [{ flex: 1, ...content }] };
    const root = this.build(widget, false);
    try {
      root.calculateLayout(frame.safeArea.width, frame.safeArea.height);
      return this.read(root, widget, id, frame.safeArea, frame.canvas, frame);
    } finally {
      root.freeRecursive();
    }
  }

  private build(widget: Widget, inRow: boolean): Node {
    const node = this.yoga.Node.create(this.config);
    applyLayout(node, widget, inRow);
    const { text, children = [] } = widget;
    if (text) {
      node.setMeasureFunc((available, mode) => {
        const { width, lines, lineHeight } = this.setter.set(
          text,
          mode === MeasureMode.Undefined ? Infinity : available,
        );
        return {
          width: lines.length > 1 && mode === MeasureMode.AtMost ? available : width,
          height: lines.length * lineHeight,
        };
      });
    }
    children.forEach((child, index) => node.insertChild(this.build(child, widget.row === true), index));
    return node;
  }

  private read(node: Node, widget: Widget, id: string, origin: Point, clip: Rect, frame: LayoutFrame): Placed {
    // Four numbers cross from wasm faster than one object.
    const [left, top] = [node.getComputedLeft(), node.getComputedTop()];
    const [width, height] = [node.getComputedWidth(), node.getComputedHeight()];
    const rect = widget.bleed ? frame.canvas : { x: origin.x + left, y: origin.y + top, width, height };
    const [, paddingRight, paddingBottom, paddingLeft] = fourSides(widget.padding);
    const widgets = widget.children ?? [];

    let scroll: Placed['scroll'];
    if (widget.scrolls) {
      const bottoms = widgets
        .map((_, index) => node.getChild(index).getComputedLayout())
        .map((box) => box.top + box.height);
      const max = Math.max(0, Math.max(0, ...bottoms) + paddingBottom - height - 1);
      scroll = { max, offset: Math.round(Math.min(max, Math.max(0, frame.scrollOffsets.get(id) ?? 0))) };
    }
    const inner = { x: rect.x, y: rect.y - (scroll?.offset ?? 0) };
    const innerClip = scroll ? intersection(clip, rect) : clip;
    const taken = new Set<string>();
    const children = widgets.map((child, index) => {
      const name = child.key === undefined || taken.has(child.key) ? `#${index}` : child.key;
      taken.add(name);
      return this.read(node.getChild(index), child, `${id}/${name}`, inner, innerClip, frame);
    });
    const text = widget.text && this.setter.set(widget.text, width - paddingLeft - paddingRight);
    return { id, widget, rect, clip, children, text, scroll };
  }
}
