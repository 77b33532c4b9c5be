import { House, Play, Settings } from 'lucide';
import { commonText } from '../../text/common';
import { grid } from '../kit/boxes';
import { button, primaryButton } from '../kit/button';
import { modal } from '../kit/modal';
import { text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';

export interface PauseModel {
  readonly note: string;
  /** Stands in for "Home". */
  readonly quitLabel?: string;
  onResume(): void;
  onSettings(): void;
  onQuit(): void;
}

export function pauseModal(viewport: Viewport, model: PauseModel): Widget {
  const words = commonText[viewport.language];
  return modal(viewport, {
    key: 'pause',
    title: words.pause,
    maxWidth: 380,
    onDismiss: model.onResume,
    body: [text(model.note, { textAlign: 'center' })],
    actions: [
      primaryButton(words.resume, model.onResume, { icon: Play }),
      grid({ columns: 2, gap: 8 }, [
        button(words.settings, model.onSettings, { icon: Settings }),
        button(model.quitLabel ?? words.home, model.onQuit, { icon: House }),
      ]),
    ],
  });
}
