import { X } from 'lucide';
import { commonText } from '../../text/common';
import { COLORS } from '../theme';
import { column, FILL_PARENT, row, scroll } from './boxes';
import { iconButton } from './button';
import { slideIn } from './motions';
import { heading } from './text';
import type { Child, Viewport, Widget } from './widget';

export interface ModalOptions {
  readonly title: string;
  /** Stands in place of the plain heading. */
  readonly header?: Widget;
  /** Stays in view above the body. */
  readonly tabs?: Widget;
  /** Scrolls when the screen is too small for it. */
  readonly body: readonly Child[];
  /** Stay in view under the body. */
  readonly actions?: readonly Child[];
  readonly maxWidth?: number;
  /** Keeps the modal still while its content changes; it is cut to fit the screen. */
  readonly height?: number;
  /** Adds a close button, and answers Esc. */
  onClose?(): void;
  /** Answers Esc without a close button. */
  onDismiss?(): void;
  /** Tells one modal from the next, for its entrance and focus. */
  readonly key?: string;
}

/** Blurs the café, and makes everything behind it inert. */
export function modal(viewport: Viewport, options: ModalOptions): Widget {
  const { title, body, actions, maxWidth = 440, height, onClose, onDismiss = onClose, key = 'modal' } = options;
  const tight = viewport.narrow || viewport.short;
  const gap = tight ? 10 : 14;
  const header =
    options.header ??
    row({ gap: 8 }, [
      heading(title, { flex: 1, size: tight ? 24 : 30, textAlign: onClose ? 'left' : 'center', fit: true }),
      onClose && iconButton(X, commonText[viewport.language].close, onClose, { key: 'close' }),
    ]);
  return column({ key, pin: FILL_PARENT, align: 'center', justify: 'center', padding: tight ? 12 : 24 }, [
    { tint: COLORS.scrim, bleed: true, pin: FILL_PARENT },
    column(
      {
        width: '100%',
        maxWidth,
        height,
        shrink: true,
        gap,
        padding: viewport.short ? [14, 20] : tight ? 18 : 28,
        skin: { fill: ['#FFFDF6', COLORS.ivory, '#FBF2DD'], radius: 26, border: COLORS.white, shadow: true },
        motion: slideIn(0, 16),
        twin: { role: 'dialog', label: title },
        onDismiss,
      },
      [
        header,
        options.tabs,
        scroll({ key: 'body', gap, grow: 1 }, body),
        actions && column({ key: 'actions', gap: 8 }, actions),
      ],
    ),
  ]);
}
