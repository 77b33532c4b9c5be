import { House, type IconNode, Play, Settings } from 'lucide';
import { commonText } from '../../text/common';
import { button, primaryButton } from '../kit/button';
import { actionRow, modal } from '../kit/modal';
import { text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';

export interface PauseModel {
  readonly note: string;
  /** Stands in for "Home". */
  readonly quitLabel?: string;
  /** One more thing that the mode offers. */
  readonly extra?: { readonly label: string; readonly icon: IconNode; onPress(): void } | undefined;
  onResume(): void;
  onSettings(): void;
  onQuit(): void;
}

export function pauseModal(viewport: Viewport, model: PauseModel): Widget {
  const words = commonText[viewport.language];
  return modal(viewport, {
    key: 'pause',
    title: words.pause,
    maxWidth: viewport.short ? 280 : 380,
    onDismiss: model.onResume,
    body: [text(model.note, { textAlign: 'center' })],
    actions: [
      primaryButton(words.resume, model.onResume, { icon: Play }),
      model.extra && button(model.extra.label, model.extra.onPress, { icon: model.extra.icon }),
      actionRow(viewport, [
        button(words.settings, model.onSettings, { icon: Settings }),
        button(model.quitLabel ?? words.home, model.onQuit, { icon: House }),
      ]),
    ],
  });
}
