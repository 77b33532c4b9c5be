import type { Gui, Screen } from '../gui/Gui';
import { type Notice, notice } from '../gui/kit/notice';
import type { KeyPress } from '../platform/input/events';
import type { Language } from '../text/language';

export interface NoticeOptions {
  readonly signal?: AbortSignal;
  /** False where the player must choose. */
  readonly dismissible?: boolean;
  onKey?(key: KeyPress): boolean;
}

/** Shows a message over everything else. Any of its buttons closes it. */
export function showNotice(gui: Gui, noticeIn: (language: Language) => Notice, options: NoticeOptions = {}): Screen {
  const { signal, dismissible = true, onKey } = options;
  const screen: Screen = gui.show(
    {
      layer: 'notice',
      onKey,
      view(viewport) {
        const { choices, ...content } = noticeIn(viewport.language);
        const closing = choices.map((choice) => ({
          ...choice,
          onPress(): void {
            screen.close();
            choice.onPress?.();
          },
        }));
        return notice(viewport, { ...content, choices: closing, onDismiss: dismissible ? screen.close : undefined });
      },
    },
    signal,
  );
  return screen;
}
