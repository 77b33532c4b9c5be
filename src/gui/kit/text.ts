import { COLORS } from '../theme';
import type { TextStyle, Widget } from './widget';

export type TextOptions = TextStyle & Widget;

/** Wraps at spaces and at "\n". */
export function text(value: string, options: TextOptions = {}): Widget {
  const { size, color, display, textAlign, outline, fit, silent, ...rest } = options;
  return { ...rest, text: { value, size, color, display, textAlign, outline, fit, silent } };
}

export function heading(value: string, options: TextOptions = {}): Widget {
  return text(value, { size: 26, color: COLORS.green, display: true, twin: { role: 'heading' }, ...options });
}

export function caption(value: string, options: TextOptions = {}): Widget {
  return text(value, { size: 13, color: COLORS.muted, ...options });
}

/** A small rounded label. */
export function chip(value: string, options: TextOptions & { readonly fill?: string } = {}): Widget {
  const { fill = COLORS.sage, ...rest } = options;
  const skin = { fill, radius: 99 };
  return text(value, { size: 12, color: COLORS.green, textAlign: 'center', padding: [3, 10], skin, ...rest });
}
