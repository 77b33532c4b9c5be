import type { IconNode } from 'lucide';
import { BUTTON_TONES, type ButtonTone, MIN_TOUCH_SIZE } from '../theme';
import { column } from './boxes';
import { icon } from './picture';
import { text } from './text';
import type { Child, Press, Widget } from './widget';

export interface ButtonOptions extends Widget, Omit<Press, 'label' | 'onPress'> {
  readonly tone?: keyof typeof BUTTON_TONES;
  readonly icon?: IconNode;
  /** Of the label. From 18 up it is set in the headline face. */
  readonly size?: number;
  /** Replaces the icon and label. Mark the text that repeats the label `silent`. */
  content?(textColor: string): readonly Child[];
}

export function button(label: string, onPress: () => void, options: ButtonOptions = {}): Widget {
  const { tone = 'plain', icon: shape, size = 15, content, ...others } = options;
  const { disabled, selected, autofocus, instant, offer, ...rest } = others;
  const look: ButtonTone = BUTTON_TONES[disabled ? 'disabled' : selected ? 'green' : tone];
  const color = look.text;
  return column(
    {
      row: true,
      align: 'center',
      justify: 'center',
      gap: 7,
      // The lip takes the bottom of the button, so the content sits a little higher.
      padding: [4, 12, 7, 12],
      minWidth: MIN_TOUCH_SIZE,
      minHeight: MIN_TOUCH_SIZE,
      ...rest,
      skin: { fill: look.fill, lip: look.lip, border: look.border, radius: 14, ...rest.skin },
      press: { label, onPress, disabled, selected, autofocus, instant, offer },
    },
    content?.(color) ?? [
      shape && icon(shape, { color, size: size + 3 }),
      text(label, { size, color, display: size >= 18, textAlign: 'center', fit: true, silent: true }),
    ],
  );
}

/** Shows only its icon; the label names it in the DOM mirror. */
export function iconButton(shape: IconNode, label: string, onPress: () => void, options: ButtonOptions = {}): Widget {
  return button(label, onPress, {
    width: MIN_TOUCH_SIZE,
    padding: [0, 0, 3, 0],
    content: (color) => [icon(shape, { color })],
    ...options,
  });
}

/** The main action of a screen. */
export function primaryButton(label: string, onPress: () => void, options: ButtonOptions = {}): Widget {
  return button(label, onPress, { tone: 'green', size: 20, minHeight: 54, autofocus: true, ...options });
}
