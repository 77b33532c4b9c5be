import { COLORS } from '../theme';
import { card } from './boxes';
import { button, type ButtonOptions } from './button';
import { modal } from './modal';
import { text } from './text';
import type { Viewport, Widget } from './widget';

export interface Choice extends ButtonOptions {
  readonly label: string;
  onPress?(): void;
}

export interface Notice {
  readonly title: string;
  readonly message: string;
  /** Listed under the message. */
  readonly details?: readonly string[];
  readonly warnings?: readonly string[];
  /** The first has the focus, so put the harmless one first. */
  readonly choices: readonly Choice[];
  onDismiss?(): void;
}

/** A message with a few buttons. */
export function notice(viewport: Viewport, content: Notice): Widget {
  const { title, message, details = [], warnings = [], choices, onDismiss } = content;
  return modal(viewport, {
    key: title,
    title,
    maxWidth: 400,
    onDismiss,
    body: [
      text(message, { textAlign: 'center' }),
      ...warnings.map((warning) => text(warning, { size: 14, color: COLORS.red, textAlign: 'center' })),
      details.length > 0 &&
        card(
          { gap: 2, padding: [8, 12] },
          details.map((line) => text(line, { size: 14 })),
        ),
    ],
    actions: choices.map(({ label, onPress, ...options }, index) =>
      button(label, () => onPress?.(), {
        tone: index === 0 ? 'green' : 'plain',
        autofocus: index === 0,
        minHeight: 48,
        ...options,
      }),
    ),
  });
}
