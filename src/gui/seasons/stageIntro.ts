import {
  ArrowLeftRight,
  CircleHelp,
  Coffee,
  Copy,
  EyeOff,
  Flame,
  Gem,
  Hourglass,
  type IconNode,
  Layers,
  MessageSquarePlus,
  Play,
  Rows3,
  ShieldCheck,
  Shuffle,
  Sparkles,
  TimerReset,
  Undo2,
  Wallet,
} from 'lucide';
import type { Stage, Twist } from '../../content/seasons/types';
import { formatWon } from '../../text/formats';
import type { Language } from '../../text/language';
import { journeyText } from '../../text/seasons/journey';
import { twistText } from '../../text/seasons/twists';
import { card, column, row } from '../kit/boxes';
import { primaryButton } from '../kit/button';
import { modal } from '../kit/modal';
import { icon } from '../kit/picture';
import { caption, chip, heading, text } from '../kit/text';
import type { Child, Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { type RecipeModel, recipeRows } from './recipeList';
import { star } from './star';

export interface StageIntroModel {
  readonly index: number;
  readonly stage: Stage;
  readonly stars: number;
  readonly recipes: readonly RecipeModel[];
  /** Where the stage is played, if the pack names a café. */
  readonly cafeName?: string;
  /** A tray that was left in the middle. */
  readonly isUnfinished: boolean;
  onStart(): void;
  onClose(): void;
}

export const GOAL_ICONS = { sales: Wallet, cups: Coffee, combo: Flame, gems: Gem, lines: Rows3, score: Sparkles };

const TWIST_ICONS: Readonly<Record<Twist, IconNode>> = {
  flawless: ShieldCheck,
  impatient: Hourglass,
  clues: CircleHelp,
  fading: EyeOff,
  layers: Layers,
  shuffle: Shuffle,
  fickle: Undo2,
  requests: MessageSquarePlus,
  overtime: TimerReset,
  echo: Copy,
  contrary: ArrowLeftRight,
};

function badge(shape: IconNode, size: number, fill: string, color: string): Widget {
  const skin = { fill, radius: size / 2 };
  return column({ width: size, height: size, align: 'center', justify: 'center', skin }, [
    icon(shape, { size: size * 0.56, color }),
  ]);
}

function goalCard({ stage, stars }: StageIntroModel, language: Language): Child {
  const words = journeyText[language];
  const { goal } = stage.config;
  const limit =
    stage.kind === 'shift' ? words.seconds(stage.config.durationMs / 1000) : words.moves(stage.config.moveLimit ?? 0);
  const steps = [words.forOneStar, ...stage.stars.map(stage.kind === 'shift' ? formatWon : words.movesToSpare)];
  return (
    goal &&
    card({ gap: 8, padding: 10 }, [
      row({ gap: 10 }, [
        badge(GOAL_ICONS[goal.kind], 44, COLORS.green, COLORS.white),
        column({ flex: 1 }, [
          text(words.goal[goal.kind](goal.target), { size: 21, display: true, color: COLORS.green, fit: true }),
          caption(limit),
        ]),
      ]),
      row(
        { gap: 6, align: 'stretch' },
        steps.map((step, place) =>
          column(
            {
              flex: 1,
              align: 'center',
              padding: [4, 2],
              skin: { fill: place < stars ? '#FCEBB6' : COLORS.white, radius: 10 },
            },
            [
              row(
                { twin: { role: 'img', label: (place < stars ? words.starsHeld : words.starsEarned)(place + 1) } },
                Array.from({ length: place + 1 }, () => star(place < stars ? 'earned' : 'emptyOnIvory', 19)),
              ),
              caption(step, { size: 12, color: COLORS.ink, textAlign: 'center' }),
            ],
          ),
        ),
      ),
    ])
  );
}

function twistRow(twist: Twist, language: Language): Widget {
  const { name, rule } = twistText[language].twist[twist];
  return row({ gap: 10, padding: [0, 4] }, [
    badge(TWIST_ICONS[twist], 34, '#FCE3C4', '#A04E0B'),
    column({ flex: 1 }, [text(name, { size: 16, display: true, color: '#8F440A' }), caption(rule, { size: 12 })]),
  ]);
}

export function stageIntro(viewport: Viewport, model: StageIntroModel): Widget {
  const { language, narrow } = viewport;
  const words = journeyText[language];
  const { stage, index, recipes } = model;
  const twists = stage.kind === 'shift' ? stage.twists : [];
  const sideBySide = viewport.width >= 700 && (twists.length > 0 || (viewport.short && recipes.length > 0));
  const half = { gap: 8, flex: sideBySide ? 1 : undefined };
  return modal(viewport, {
    key: `intro${index}`,
    title: words.stage(index + 1),
    maxWidth: sideBySide ? 740 : 420,
    onClose: model.onClose,
    header: column({ row: viewport.short, gap: viewport.short ? 10 : 2, align: viewport.short ? 'center' : 'start' }, [
      chip(words.stage(index + 1), { fill: COLORS.green, color: COLORS.white, shrink: false }),
      heading(stage.name[language], { size: narrow || viewport.short ? 26 : 30, fit: true, maxWidth: '100%' }),
    ]),
    actionsWidth: 130,
    body: [
      column({ row: sideBySide, gap: sideBySide ? 18 : 8 }, [
        column(half, [
          model.isUnfinished && caption(words.unfinished, { color: COLORS.green, textAlign: 'center' }),
          goalCard(model, language),
          ...twists.map((twist) => twistRow(twist, language)),
          stage.kind === 'tray' && caption(words.trayRule, { textAlign: 'center' }),
        ]),
        stage.kind === 'shift' &&
          column({ ...half, gap: 4 }, [
            caption(model.cafeName ? `${model.cafeName} · ${words.menu}` : words.menu, { padding: [0, 4] }),
            ...recipeRows(recipes, stage, language),
          ]),
      ]),
    ],
    actions: [primaryButton(words.start, model.onStart, { icon: Play })],
  });
}
