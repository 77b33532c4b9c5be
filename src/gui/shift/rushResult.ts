import { House, RotateCcw } from 'lucide';
import type { Medal } from '../../rules/shift/medalFor';
import type { ShiftState } from '../../rules/shift/types';
import { commonText } from '../../text/common';
import { formatWon } from '../../text/formats';
import { rushText } from '../../text/rush';
import { progressRing } from '../effects/progressRing';
import { drawing } from '../icons/drawing';
import { medalDrawing } from '../icons/emblems';
import { card, column, row } from '../kit/boxes';
import { button, primaryButton } from '../kit/button';
import { modal } from '../kit/modal';
import { popIn } from '../kit/motions';
import { caption, chip, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export interface RushResultModel {
  readonly state: ShiftState;
  readonly goal: number;
  readonly medal: Medal | null;
  readonly nextMedal: Medal | undefined;
  /** Null for a seeded shift. */
  readonly record: { readonly best: number; readonly isNew: boolean; readonly relaxed: boolean } | null;
  onAgain(): void;
  onHome(): void;
}

function figure(label: string, value: string, flex: number): Widget {
  return card({ flex, padding: [10, 4], gap: 0 }, [
    caption(label, { textAlign: 'center', fit: true }),
    text(value, { size: 26, display: true, color: COLORS.green, textAlign: 'center', fit: true }),
  ]);
}

export function rushResult(viewport: Viewport, model: RushResultModel): Widget {
  const { language, short } = viewport;
  const [words, common] = [rushText[language], commonText[language]];
  const { state, goal, medal, nextMedal, record } = model;
  const won = state.sales >= goal;
  const emblem = won
    ? column({ align: 'center', gap: 2 }, [
        drawing(medalDrawing(medal?.id ?? null), 96, { motion: popIn(150) }),
        medal && text(words.medals[medal.id], { display: true, size: 18, color: COLORS.goldText }),
      ])
    : progressRing(state.sales / goal, language);
  const centred = { textAlign: 'center' } as const;
  const recordLine = record
    ? (record.relaxed ? words.relaxedBest : words.best)(formatWon(record.best))
    : words.unranked;

  return modal(viewport, {
    title: words.closed,
    maxWidth: short ? 640 : 460,
    body: [
      column({ row: short, gap: 12, align: short ? 'center' : 'stretch' }, [
        emblem,
        column({ gap: 10, flex: short ? 1 : undefined }, [
          row({ gap: 8, align: 'stretch' }, [
            figure(words.finalSales, formatWon(state.sales), 1.5),
            figure(words.reputation, String(state.reputation), 1),
            figure(words.bestCombo, String(state.bestCombo), 1),
          ]),
          text(won ? words.won : words.lost(formatWon(goal), formatWon(goal - state.sales)), { ...centred, size: 16 }),
          column({ gap: 3 }, [
            row({ justify: 'center', gap: 8 }, [
              record?.isNew && chip(common.newBest, { fill: COLORS.red, color: COLORS.white, shrink: false }),
              caption(recordLine, { ...centred, color: COLORS.goldText, size: 14 }),
            ]),
            won &&
              nextMedal &&
              caption(
                words.nextMedal(words.medals[nextMedal.id], formatWon(nextMedal.sales), nextMedal.reputation),
                centred,
              ),
          ]),
        ]),
      ]),
    ],
    actions: [
      column({ row: short, gap: 8 }, [
        primaryButton(words.again, model.onAgain, { icon: RotateCcw, grow: 2 }),
        button(common.home, model.onHome, { icon: House, grow: 1 }),
      ]),
    ],
  });
}
