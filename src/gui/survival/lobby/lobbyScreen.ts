import { BookOpen, Eraser, Sparkles, Users, type IconNode } from 'lucide';
import { BANKER } from '../../../content/survival/banker';
import { DIFFICULTIES, TERMS, type Difficulty } from '../../../rules/survival/difficulties';
import type { Run } from '../../../rules/survival/types';
import { counterText } from '../../../text/survival/counterText';
import { lobbyText } from '../../../text/survival/lobbyText';
import { column, grid, row } from '../../kit/boxes';
import { button, primaryButton } from '../../kit/button';
import { modal } from '../../kit/modal';
import { icon } from '../../kit/picture';
import { caption, chip, text } from '../../kit/text';
import type { Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import { portrait } from '../art/portrait';
import type { Overlay, Page } from '../Page';

const BANKER_FACES = {
  easy: { eyes: 'smiling', mouth: 'smile' },
  normal: { eyes: 'dot', mouth: 'flat' },
  hard: { eyes: 'dot', mouth: 'frown' },
} as const;

function difficultyButton(page: Page, difficulty: Difficulty, run: Run | null): Widget {
  const { language } = page.viewport;
  const words = lobbyText[language];
  const { name, about } = words.difficulties[difficulty];
  const { payments, interval } = TERMS[difficulty];
  const best = page.legacy.fastestWins[difficulty];
  const choose = (): void =>
    run ? page.browse({ overlay: { replaceWith: difficulty } }) : page.start('newRun', difficulty);
  const extras = difficulty === 'hard' ? (['sunglasses', 'tie'] as const) : BANKER.extras;
  return button(name, choose, {
    key: difficulty,
    gap: 8,
    padding: [5, 10, 8, 8],
    autofocus: !run && difficulty === 'normal',
    content: (color) => [
      portrait({ ...BANKER, face: BANKER_FACES[difficulty], extras }, 46),
      column({ flex: 1 }, [
        row({ gap: 6, justify: 'between' }, [
          text(name, { size: 19, display: true, color, silent: true }),
          best !== undefined &&
            chip(words.fastestWin(best), { fill: COLORS.paleGold, color: COLORS.goldText, padding: [1, 7] }),
        ]),
        text(about, { size: 13 }),
        caption(words.terms(payments, interval), { size: 12 }),
      ]),
    ],
  });
}

function resumeButton(page: Page, run: Run): Widget {
  const { language } = page.viewport;
  const words = lobbyText[language];
  const { day, cash } = counterText[language];
  return primaryButton(words.resume, () => page.browse({ inLobby: false }), {
    key: 'resume',
    row: page.viewport.short,
    gap: page.viewport.short ? 10 : 0,
    content: (color) => [
      text(words.resume, { size: 20, display: true, color, silent: true }),
      text(`${words.difficulties[run.difficulty].name} · ${day(run.day)} · ${cash(run.cash)}`, { size: 13, color }),
    ],
  });
}

/**
 * @param run The run in progress.
 * @param problem Why the saved run cannot be continued.
 */
export function lobbyScreen(page: Page, run: Run | null, problem: string | null): Widget {
  const { language, short } = page.viewport;
  const words = lobbyText[language];
  const link = (label: string, shape: IconNode, overlay: Overlay): Widget =>
    button(label, () => page.browse({ overlay }), {
      tone: 'soft',
      row: false,
      gap: 1,
      padding: [5, 2, 7, 2],
      content: (color) => [
        icon(shape, { color, size: 18 }),
        text(label, { size: 13, color, silent: true, textAlign: 'center' }),
      ],
    });
  return modal(page.viewport, {
    key: 'lobby',
    title: words.title,
    maxWidth: 420,
    onClose: page.goHome,
    body: [
      problem !== null && text(words.unreadableRun(problem), { size: 13, color: COLORS.red }),
      run ? resumeButton(page, run) : text(words.tagline, { size: 14, color: COLORS.muted }),
      run && caption(words.newRun, { margin: [0, 0, -5, 4], silent: true }),
      column(
        { key: 'difficulties', gap: 6, twin: { role: 'group', label: words.newRun } },
        DIFFICULTIES.map((difficulty) => difficultyButton(page, difficulty, run)),
      ),
    ],
    actions: [
      grid({ gap: 6, columns: short ? 2 : 4 }, [
        link(words.perks, Sparkles, 'perks'),
        link(counterText[language].book, BookOpen, 'book'),
        link(words.collection, Users, 'collection'),
        link(words.reset, Eraser, 'reset'),
      ]),
    ],
  });
}
