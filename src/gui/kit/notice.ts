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
  /** The first has the focus, so put the harmless one first. */
  readonly choices: readonly Choice[];
  onDismiss?(): void;
}

/** A message with a few buttons. */
export function notice(viewport: Viewport, { title, message, choices, onDismiss }: Notice): Widget {
  return modal(viewport, {
    key: title,
    title,
    maxWidth: 400,
    onDismiss,
    body: [text(message, { textAlign: 'center' })],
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
