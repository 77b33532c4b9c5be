import type { Yoga } from 'yoga-layout/load';
import type { Point, Rect, Widget } from '../kit/widget';
import { fourSides } from './applyLayout';
import { LayoutNode, type LayoutTools } from './LayoutNode';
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

/** Edges are rounded, not sizes, so that neighbours neither part nor overlap. */
function onWholePixels({ x, y }: Point, { width, height }: Rect): Rect {
  const [left, top] = [Math.round(x), Math.round(y)];
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}

/** Lays a screen out at once, so that pointers and the DOM mirror never wait for a frame to be drawn. */
export class LayoutEngine {
  private readonly tools: LayoutTools;
  private readonly roots = new Map<string, LayoutNode>();

  constructor(yoga: Yoga, setter: TextSetter) {
    this.tools = { yoga, setter, config: yoga.Config.create() };
    // Yoga would round the boxes that it has kept over and over, and they would creep.
    this.tools.config.setPointScaleFactor(0);
  }

  /** What it keeps for the next layout of this `id` stays until `forget`. */
  place(id: string, content: Widget, frame: LayoutFrame): Placed {
    const root = LayoutNode.for(this.tools, { children: [{ flex: 1, ...content }] }, this.roots.get(id));
    this.roots.set(id, root);
    root.calculate(frame.safeArea.width, frame.safeArea.height);
    return this.read(root, id, frame.safeArea, frame.canvas, frame);
  }

  forget(id: string): void {
    this.roots.get(id)?.free();
    this.roots.delete(id);
  }

  private read(node: LayoutNode, id: string, origin: Point, clip: Rect, frame: LayoutFrame): Placed {
    const { widget, box } = node;
    const corner = widget.bleed ? frame.canvas : { x: origin.x + box.x, y: origin.y + box.y };
    const rect = widget.bleed ? frame.canvas : onWholePixels(corner, box);
    const padding = fourSides(widget.padding);

    let scroll: Placed['scroll'];
    if (widget.scrolls) {
      const bottom = Math.max(0, ...node.children.map((child) => child.box.y + child.box.height));
      const max = Math.max(0, Math.round(bottom + padding[2] - box.height) - 1);
      scroll = { max, offset: Math.round(Math.min(max, Math.max(0, frame.scrollOffsets.get(id) ?? 0))) };
    }
    const inner = scroll ? { x: corner.x, y: corner.y - scroll.offset } : corner;
    const innerClip = scroll ? intersection(clip, rect) : clip;
    const taken: string[] = [];
    const children = node.children.map((child, index) => {
      const { key } = child.widget;
      const name = key === undefined || taken.includes(key) ? `#${index}` : key;
      taken.push(name);
      return this.read(child, `${id}/${name}`, inner, innerClip, frame);
    });
    const text = widget.text && node.textSetTo(box.width - padding[1] - padding[3]);
    return { id, widget, rect, clip, children, text, scroll };
  }
}
