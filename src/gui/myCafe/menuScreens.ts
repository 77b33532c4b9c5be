import { LONGEST_NAME, type NameFault } from '../../rules/myCafe/findNameFault';
import { commonText } from '../../text/common';
import { myCafeText } from '../../text/myCafe/myCafeText';
import { grid } from '../kit/boxes';
import { button } from '../kit/button';
import { modal } from '../kit/modal';
import type { Choice } from '../kit/notice';
import { picture } from '../kit/picture';
import { caption, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export interface MenuModel {
  readonly title: string;
  readonly note?: string;
  readonly columns: number;
  readonly choices: readonly Choice[];
  onClose(): void;
}

export function choicesScreen(viewport: Viewport, { title, note, columns, choices, onClose }: MenuModel): Widget {
  const buttons = choices.map(({ label, onPress, ...options }) => button(label, () => onPress?.(), options));
  return modal(viewport, {
    key: title,
    title,
    onClose,
    body: [grid({ columns, gap: 6 }, buttons), note !== undefined && caption(note, { textAlign: 'center' })],
  });
}

export interface NameModel {
  readonly typed: string;
  readonly fault: NameFault | null;
  onEdit(): void;
  onConfirm(): void;
  onClose(): void;
}

export function nameScreen(viewport: Viewport, { typed, fault, onEdit, onConfirm, onClose }: NameModel): Widget {
  const words = myCafeText[viewport.language];
  return modal(viewport, {
    key: 'name',
    title: words.rename,
    maxWidth: 400,
    onClose,
    body: [
      button(words.rename, onEdit, {
        key: 'nameField',
        minHeight: 54,
        gap: 1,
        content: () => [text(typed, { size: 20, fit: true }), { width: 2, height: 24, skin: { fill: COLORS.focus } }],
      }),
      caption(fault ? words.nameFaults[fault] : words.nameHint(LONGEST_NAME), {
        textAlign: 'center',
        color: fault ? COLORS.red : COLORS.muted,
      }),
    ],
    actions: [button(commonText[viewport.language].ok, onConfirm, { tone: 'green', disabled: fault !== null })],
  });
}

export interface CardModel {
  readonly title: string;
  readonly card: HTMLCanvasElement;
  readonly actions: readonly Choice[];
  onClose(): void;
}

export function cardScreen(viewport: Viewport, { title, card: image, actions, onClose }: CardModel): Widget {
  const scale = Math.min(
    (Math.min(viewport.width, 560) - (viewport.short ? 250 : 80)) / image.width,
    (viewport.height - (viewport.short ? 84 : 290)) / image.height,
  );
  const size = { width: Math.round(image.width * scale), height: Math.round(image.height * scale) };
  return modal(viewport, {
    key: 'card',
    title,
    maxWidth: Math.max(300, size.width + 60),
    onClose,
    body: [
      picture(title, { ...size, alignSelf: 'center', twin: { role: 'img', label: title } }, (pen, width, height) => {
        pen.imageSmoothingQuality = 'high';
        pen.drawImage(image, 0, 0, width, height);
      }),
    ],
    actions: actions.map(({ label, onPress, ...options }) => button(label, () => onPress?.(), options)),
  });
}
