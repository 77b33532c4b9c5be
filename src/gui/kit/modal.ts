import { X } from 'lucide';
import { commonText } from '../../text/common';
import { COLORS, MIN_TOUCH_SIZE } from '../theme';
import { column, FILL_PARENT, row, scroll, spacer } from './boxes';
import { iconButton } from './button';
import { slideIn } from './motions';
import { heading } from './text';
import type { Child, Viewport, Widget } from './widget';

export interface ModalOptions {
  readonly title: string;
  /** Stands in place of the plain heading. */
  readonly header?: Widget;
  /** Stands in place of the close button. */
  readonly corner?: Widget;
  /** Stays in view under the heading. */
  readonly subheader?: Widget;
  /** Stay in view beside or above the body. */
  readonly tabs?: Widget;
  /** Scrolls when the screen is too small for it. */
  readonly body: readonly Child[];
  /** Stay in view: under the body, or on a phone held sideways in a column under the right thumb. */
  readonly actions?: readonly Child[];
  /** Of that column. */
  readonly actionsWidth?: number;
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

const ACTIONS_WIDTH = 176;
/** Under this height an upright phone has nothing to spare either. */
const LOW_HEIGHT = 600;

export function isCramped({ short, height }: Viewport): boolean {
  return short || height < LOW_HEIGHT;
}

/** Actions that stand side by side under a modal's body, and so one above the other in its sideways column. */
export function actionRow({ short }: Viewport, actions: readonly Child[]): Widget {
  const sized = actions.map((action) => action && { ...action, flex: short ? undefined : 1 });
  return column({ row: !short, gap: short ? 6 : 8 }, sized);
}

function contentOf(viewport: Viewport, options: ModalOptions, gap: number): Child[] {
  const { title, subheader, tabs, actions, onClose, actionsWidth = ACTIONS_WIDTH } = options;
  const { short, narrow, language } = viewport;
  const corner = options.corner ?? (onClose && iconButton(X, commonText[language].close, onClose, { key: 'close' }));
  const header =
    options.header ??
    heading(title, { size: narrow || short ? 24 : 30, textAlign: corner ? 'left' : 'center', fit: true });
  const body = scroll({ key: 'body', gap, grow: 1 }, options.body);
  if (short && actions) {
    return [
      column({ key: 'main', flex: 1, gap, maxHeight: '100%' }, [header, subheader, body]),
      column({ key: 'actions', width: actionsWidth, gap: 6 }, [
        corner && { ...corner, alignSelf: 'end' },
        tabs,
        { ...spacer(), margin: [0, 0, -6, 0] },
        ...actions,
      ]),
    ];
  }
  const inHeader = short ? (tabs ?? subheader) : undefined;
  return [
    row({ key: 'header', gap: 8, minHeight: corner && MIN_TOUCH_SIZE }, [
      { ...header, flex: 1 },
      inHeader && { ...inHeader, flex: 2.6 },
      corner,
    ]),
    subheader !== inHeader && subheader,
    tabs !== inHeader && tabs,
    body,
    actions && column({ key: 'actions', gap: Math.min(8, gap) }, actions),
  ];
}

/** Blurs the café, and makes everything behind it inert. */
export function modal(viewport: Viewport, options: ModalOptions): Widget {
  const { title, actions, maxWidth = 440, height, onClose, onDismiss = onClose, key = 'modal' } = options;
  const cramped = isCramped(viewport);
  const tight = viewport.narrow || cramped;
  const gap = cramped ? 6 : tight ? 10 : 14;
  const isSplit = viewport.short && actions !== undefined;
  const margin = cramped ? 6 : tight ? 12 : 24;
  const padding = cramped ? ([viewport.height < 300 ? 10 : 14, 14] as const) : tight ? 18 : 28;
  return column({ key, pin: FILL_PARENT, align: 'center', justify: 'center', padding: margin }, [
    { tint: COLORS.scrim, bleed: true, pin: FILL_PARENT },
    column(
      {
        row: isSplit,
        width: '100%',
        maxWidth: maxWidth + (isSplit ? (options.actionsWidth ?? ACTIONS_WIDTH) : 0),
        height: height && Math.min(height, viewport.height - 2 * margin),
        maxHeight: viewport.height - 2 * margin,
        gap: isSplit ? 14 : gap,
        padding,
        skin: { fill: ['#FFFDF6', COLORS.ivory, '#FBF2DD'], radius: 26, border: COLORS.white, shadow: true },
        motion: slideIn(0, 16),
        twin: { role: 'dialog', label: title },
        onDismiss,
      },
      contentOf(viewport, options, gap),
    ),
  ]);
}
