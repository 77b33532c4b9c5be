import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { COLORS } from '../theme';
import type { Child, Widget } from './widget';

export const FILL_PARENT = { left: 0, top: 0, right: 0, bottom: 0 } as const;

export function column(options: Widget, children: readonly Child[] = []): Widget {
  return { ...options, children: children.filter((child): child is Widget => Boolean(child)) };
}

export function row(options: Widget, children: readonly Child[]): Widget {
  return column({ row: true, align: 'center', ...options }, children);
}

export function spacer(): Widget {
  return { grow: 1 };
}

/** Equal cells, filled row by row. */
export function grid(options: Widget & { readonly columns: number }, children: readonly Child[]): Widget {
  const { columns, ...rest } = options;
  const cells = children.filter((child): child is Widget => Boolean(child));
  const rows = Array.from({ length: Math.ceil(cells.length / columns) }, (_, line) =>
    row(
      { gap: rest.gap, align: 'stretch' },
      Array.from({ length: columns }, (_, place) => {
        const cell = cells[line * columns + place];
        return column({ flex: 1 }, [cell && { ...cell, grow: 1 }]);
      }),
    ),
  );
  return column(rest, rows);
}

/** The translucent ivory sheet that floats over the café. */
export function panel(options: Widget, children: readonly Child[]): Widget {
  const skin = { fill: COLORS.panel, radius: 18, border: 'rgba(255, 255, 255, 0.75)', shadow: true, ...options.skin };
  return column({ padding: 12, gap: 8, ...options, skin }, children);
}

/** A flat group inside a panel or a modal. */
export function card(options: Widget, children: readonly Child[]): Widget {
  return column(
    { padding: 12, gap: 6, ...options, skin: { fill: COLORS.mint, radius: 14, ...options.skin } },
    children,
  );
}

/** A column that scrolls by drag, wheel and focus once it has to shrink. Every box above it must `shrink` too. */
export function scroll(options: Widget, children: readonly Child[]): Widget {
  // The inset leaves room for focus rings and the scroll bar without moving the content.
  return column({ shrink: true, margin: [-4, -10], padding: [4, 10], ...options, scrolls: true }, children);
}

/** @param fraction From 0 to 1. */
export function meter(fraction: number, options: Widget & { readonly color?: string } = {}): Widget {
  const { color = COLORS.leaf, ...rest } = options;
  const percent = Math.round(Clamp(fraction) * 100);
  return column({ height: 8, row: true, skin: { fill: 'rgba(38, 51, 43, 0.13)', radius: 99 }, ...rest }, [
    percent > 0 && { pin: { left: 0, top: 0, bottom: 0 }, width: `${percent}%`, skin: { fill: color, radius: 99 } },
  ]);
}
