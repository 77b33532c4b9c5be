import { type Config, MeasureMode, type Node, type Yoga } from 'yoga-layout/load';
import type { Rect, Widget } from '../kit/widget';
import { applyLayout, hasSameLayout } from './applyLayout';
import type { SetText, TextSetter } from './TextSetter';

export interface LayoutTools {
  readonly yoga: Yoga;
  readonly config: Config;
  readonly setter: TextSetter;
}

function takesSameRoom(a: Widget['text'], b: Widget['text']): boolean {
  if (!a || !b) return a === b;
  return (
    a.value === b.value &&
    a.size === b.size &&
    a.display === b.display &&
    a.fit === b.fit &&
    a.textAlign === b.textAlign
  );
}

/** A widget's Yoga node. It is kept from one layout to the next, so that Yoga works out only what has changed. */
export class LayoutNode {
  children: readonly LayoutNode[] = [];
  /** Within its parent, not rounded. */
  box: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private readonly node: Node;
  private lastSet: { readonly width: number; readonly text: SetText } | null = null;

  private constructor(
    private readonly tools: LayoutTools,
    public widget: Widget,
    private readonly inRow: boolean,
  ) {
    this.node = tools.yoga.Node.create(tools.config);
    applyLayout(this.node, widget, inRow);
    if (widget.text) this.node.setMeasureFunc((available, mode) => this.measure(available, mode));
  }

  /** The node for a widget: `old` brought up to date if it can be, or else a new one, and then `old` is freed. */
  static for(tools: LayoutTools, widget: Widget, old: LayoutNode | undefined, inRow = false): LayoutNode {
    if (old?.inRow === inRow && !old.widget.text === !widget.text && hasSameLayout(old.widget, widget)) {
      if (!takesSameRoom(old.widget.text, widget.text)) {
        old.node.markDirty();
        old.lastSet = null;
      }
      old.widget = widget;
      old.adopt(old.children);
      return old;
    }
    const made = new LayoutNode(tools, widget, inRow);
    old?.free();
    made.adopt([]);
    return made;
  }

  calculate(width: number, height: number): void {
    this.node.calculateLayout(width, height);
    this.readBoxes();
  }

  /** Its text, broken into lines for this width. */
  textSetTo(width: number): SetText {
    if (this.lastSet?.width !== width) {
      this.lastSet = { width, text: this.tools.setter.set(this.widget.text ?? { value: '' }, width) };
    }
    return this.lastSet.text;
  }

  free(): void {
    // Yoga's own freeing leaves the parent thinking that its layout still holds.
    this.node.getParent()?.removeChild(this.node);
    this.node.freeRecursive();
  }

  private adopt(old: readonly LayoutNode[]): void {
    const { children = [], row = false } = this.widget;
    for (const gone of old.slice(children.length)) gone.free();
    this.children = children.map((widget, index) => {
      const child = LayoutNode.for(this.tools, widget, old[index], row);
      if (child !== old[index]) this.node.insertChild(child.node, index);
      return child;
    });
  }

  private measure(available: number, mode: MeasureMode): { width: number; height: number } {
    const set = this.textSetTo(mode === MeasureMode.Undefined ? Infinity : available);
    return {
      width: set.lines.length > 1 && mode === MeasureMode.AtMost ? available : set.width,
      height: set.lines.length * set.lineHeight,
    };
  }

  private readBoxes(): void {
    const { node } = this;
    if (!node.hasNewLayout()) return;
    node.markLayoutSeen();
    // Four numbers cross from wasm faster than one object.
    this.box = {
      x: node.getComputedLeft(),
      y: node.getComputedTop(),
      width: node.getComputedWidth(),
      height: node.getComputedHeight(),
    };
    for (const child of this.children) child.readBoxes();
  }
}
