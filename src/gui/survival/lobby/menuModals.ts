import { BookOpen, House, Settings, Users } from 'lucide';
import { DIFFICULTIES, type Difficulty } from '../../../rules/survival/difficulties';
import { nextPayment } from '../../../rules/survival/runQueries';
import type { Run } from '../../../rules/survival/types';
import { commonText } from '../../../text/common';
import { counterText } from '../../../text/survival/counterText';
import { lobbyText } from '../../../text/survival/lobbyText';
import { storyText } from '../../../text/survival/storyText';
import { grid } from '../../kit/boxes';
import { button, primaryButton } from '../../kit/button';
import { modal } from '../../kit/modal';
import { caption, text } from '../../kit/text';
import type { Widget } from '../../kit/widget';
import type { Page } from '../Page';
import { runModal } from '../statusBar';

export function pauseModal(page: Page, run: Run): Widget {
  const { language, device } = page.viewport;
  const words = lobbyText[language];
  const common = commonText[language];
  const close = (): void => page.browse({ overlay: null });
  return runModal(page, run, {
    key: 'pause',
    title: words.paused,
    onClose: close,
    body: [
      caption(words.pauseNote),
      grid({ columns: 2, gap: 8 }, [
        button(counterText[language].book, () => page.browse({ overlay: 'book' }), { icon: BookOpen }),
        button(words.collection, () => page.browse({ overlay: 'collection' }), { icon: Users }),
        button(common.settings, page.openSettings, { icon: Settings }),
        button(common.home, page.goHome, { icon: House }),
      ]),
      button(words.closeDown, () => page.browse({ overlay: 'closeDown' })),
      device !== 'touch' && caption(words.keys, { size: 12, textAlign: 'center' }),
    ],
    actions: [primaryButton(common.resume, close)],
  });
}

/** The focus starts on the way out. */
function question(
  page: Page,
  title: string,
  body: string,
  answers: readonly (readonly [string, () => void])[],
): Widget {
  return modal(page.viewport, {
    key: 'question',
    title,
    onDismiss: page.closeOverlay,
    body: [text(body, { textAlign: 'center' })],
    actions: [
      ...answers.map(([label, act]) => button(label, act, { tone: 'danger' })),
      button(commonText[page.viewport.language].cancel, page.closeOverlay, { autofocus: true }),
    ],
  });
}

export function closeDownModal(page: Page, run: Run): Widget {
  const { language } = page.viewport;
  const words = lobbyText[language];
  const label = nextPayment(run.loan) ? words.closeDown : storyText[language].retire;
  return question(page, words.replaceTitle, words.closeDownBody, [[label, () => page.send({ type: 'endRun' })]]);
}

export function replaceModal(page: Page, difficulty: Difficulty): Widget {
  const words = lobbyText[page.viewport.language];
  return question(page, words.replaceTitle, words.replaceBody, [
    [words.replace, () => page.start('newRun', difficulty)],
  ]);
}

export function resetModal(page: Page): Widget {
  const words = lobbyText[page.viewport.language];
  const answers = DIFFICULTIES.map(
    (difficulty) =>
      [words.resetTo(words.difficulties[difficulty].name), () => page.start('resetSave', difficulty)] as const,
  );
  return question(page, words.resetTitle, words.resetBody, answers);
}
