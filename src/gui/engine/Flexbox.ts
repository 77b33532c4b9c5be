import { type Config, MeasureMode, type Node, type Yoga } from 'yoga-layout/load';
import type { Rect, Widget } from '../kit/widget';
import { applyLayout, hasSameLayout } from './applyLayout';
import type { TextSetter, TextSpec } from './TextSetter';

type Size = Pick<Rect, 'width' | 'height'>;

/** The room that Yoga offered a text, and what it took. */
interface Measurement extends Size {
  readonly available: number;
  readonly mode: MeasureMode;
}

/** A widget's place within its parent, and all that it followed from. */
export interface Box {
  readonly rect: Rect;
  readonly children: readonly Box[];
  readonly widget: Widget;
  readonly measurements: readonly Measurement[];
}

/** Gives the box of a widget that is laid out apart. To what lies round it, it is a block of that height. */
export type BoxApart = (widget: Widget) => Box;

function asSeenByParent(widget: Widget, boxApart: BoxApart): Widget {
  return widget.apart ? { ...widget, children: [], height: boxApart(widget).rect.height } : widget;
}

function isSetAlike(a: TextSpec, b: TextSpec): boolean {
  return (
    a.value === b.value &&
    a.size === b.size &&
    a.display === b.display &&
    a.fit === b.fit &&
    a.textAlign === b.textAlign
  );
}

/**
 * Yoga, asked afresh each time. Its nodes are not kept, because what it has cached in them can give a changed screen
 * another layout than a new one would get.
 */
export class Flexbox {
  private readonly config: Config;

  constructor(
    private readonly yoga: Yoga,
    private readonly setter: TextSetter,
  ) {
    this.config = yoga.Config.create();
    // Yoga would round a text outwards and its parent to the nearest pixel, and so lay one over the other's edge.
    this.config.setPointScaleFactor(0);
  }

  solve(widget: Widget, { width, height }: Partial<Size>, boxApart: BoxApart): Box {
    const { node, read } = this.build(widget, false, boxApart);
    try {
      node.calculateLayout(width, height);
      return read();
    } finally {
      node.freeRecursive();
    }
  }

  /** Whether Yoga would be told the same about this widget as it was for the box, and so answer the same. */
  stillFits(box: Box, widget: Widget, boxApart: BoxApart): boolean {
    const { text, children = [] } = widget;
    const before = box.widget.text;
    const takesSameRoom =
      text && before
        ? isSetAlike(text, before) ||
          box.measurements.every((old) => {
            const { width, height } = this.measure(text, old.available, old.mode);
            return width === old.width && height === old.height;
          })
        : text === before;
    return (
      takesSameRoom &&
      children.length === box.children.length &&
      hasSameLayout(box.widget, widget) &&
      box.children.every((inner, index) =>
        this.stillFits(inner, asSeenByParent(children[index] ?? {}, boxApart), boxApart),
      )
    );
  }

  private build(widget: Widget, inRow: boolean, boxApart: BoxApart): { node: Node; read(): Box } {
    const node = this.yoga.Node.create(this.config);
    applyLayout(node, widget, inRow);
    const { text, children = [] } = widget;
    const measurements: Measurement[] = [];
    if (text) {
      node.setMeasureFunc((available, mode) => {
        const size = this.measure(text, available, mode);
        measurements.push({ ...size, available, mode });
        return size;
      });
    }
    const built = children.map((child) => this.build(asSeenByParent(child, boxApart), widget.row === true, boxApart));
    built.forEach((child, index) => node.insertChild(child.node, index));
    const read = (): Box => ({
      // Four numbers cross from wasm faster than one object.
      rect: {
        x: node.getComputedLeft(),
        y: node.getComputedTop(),
        width: node.getComputedWidth(),
        height: node.getComputedHeight(),
      },
      children: built.map((child) => child.read()),
      widget,
      measurements,
    });
    return { node, read };
  }

  private measure(text: TextSpec, available: number, mode: MeasureMode): Size {
    const { width, lines, lineHeight } = this.setter.set(text, mode === MeasureMode.Undefined ? Infinity : available);
    const takesAll = mode === MeasureMode.Exactly || (mode === MeasureMode.AtMost && lines.length > 1);
    const most = mode === MeasureMode.AtMost ? available : Infinity;
    return { width: takesAll ? available : Math.min(width, most), height: lines.length * lineHeight };
  }
}
