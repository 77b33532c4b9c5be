import { BANKER } from '../../../content/survival/banker';
import { rewardFor } from '../../../rules/survival/rewardFor';
import type { Ending, Run } from '../../../rules/survival/types';
import { formatNumber } from '../../../text/formats';
import { lobbyText } from '../../../text/survival/lobbyText';
import { storyText } from '../../../text/survival/storyText';
import { card, row } from '../../kit/boxes';
import { button, primaryButton } from '../../kit/button';
import { actionRow, modal } from '../../kit/modal';
import { popIn } from '../../kit/motions';
import { text } from '../../kit/text';
import type { Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import { portrait } from '../art/portrait';
import { sticker } from '../art/sticker';
import { ENDING_STICKERS, GOLDEN_BEAN } from '../art/stickers';
import { divider, figureLine } from '../figures';
import type { Page } from '../Page';
import { cashChart } from './cashChart';

function tale(art: Widget, story: string): Widget {
  return row({ gap: 12 }, [{ ...art, motion: popIn(150) }, text(story, { size: 15, flex: 1 })]);
}

export function victoryScreen(page: Page, run: Run): Widget {
  const { language, short } = page.viewport;
  const words = storyText[language];
  return modal(page.viewport, {
    key: 'victory',
    actionsWidth: 140,
    title: words.victoryTitle,
    body: [
      tale(portrait({ ...BANKER, face: { ...BANKER.face, mouth: 'smile' } }, 76), words.victory(run.day)),
      cashChart(language, run, short ? 90 : 140),
    ],
    actions: [
      actionRow(page.viewport, [
        button(words.retire, () => page.browse({ overlay: 'closeDown' }), { size: 18 }),
        primaryButton(words.playOn, () => page.send({ type: 'next' }), { tone: 'gold' }),
      ]),
    ],
  });
}

export function runEndScreen(page: Page, run: Run, ending: Ending): Widget {
  const { language, short } = page.viewport;
  const words = lobbyText[language];
  const { title, story } = storyText[language].endings[ending];
  const { lines, beans } = rewardFor(run);
  return modal(page.viewport, {
    key: 'runEnd',
    onDismiss: () => page.browse({ inLobby: true }),
    title,
    actionsWidth: 140,
    body: [
      tale(sticker(ENDING_STICKERS[ending], short ? 48 : 76), story),
      card({ gap: short ? 1 : 4 }, [
        ...lines.map((line) =>
          figureLine(words.rewards[line.kind](line.count), `+${line.beans}`, { color: COLORS.goldText }),
        ),
        divider(),
        row({ gap: 6 }, [
          sticker(GOLDEN_BEAN, 26),
          {
            ...figureLine(words.rewardTotal, `+${formatNumber(beans)}`, { size: 20, color: COLORS.goldText }),
            flex: 1,
          },
        ]),
      ]),
    ],
    actions: [
      actionRow(page.viewport, [
        button(words.perks, () => page.browse({ overlay: 'perks' }), { size: 20, tone: 'gold' }),
        primaryButton(words.again, () => page.browse({ inLobby: true })),
      ]),
    ],
  });
}
