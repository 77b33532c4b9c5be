import { Play } from 'lucide';
import type { PointerTouch } from '../../platform/input/events';
import type { GameKind, GameResult } from '../../rules/brewing/types';
import { gamesText } from '../../text/brewing/games';
import { commonText } from '../../text/common';
import { column, FILL_PARENT, row, spacer } from '../kit/boxes';
import { primaryButton } from '../kit/button';
import { BOUNCE, popIn } from '../kit/motions';
import { picture } from '../kit/picture';
import { caption, chip, heading, text } from '../kit/text';
import type { Child, Viewport, Widget } from '../kit/widget';
import { placed } from '../puzzles/paints';
import { PRIZE_PAINTERS } from '../puzzles/paintTile';
import type { Prize } from '../puzzles/tileLook';
import { COLORS } from '../theme';
import { besideCup, isUpright, panelRoom } from './besideCup';
import { gameEmblem } from './gameEmblem';
import { GRADE_INKS, gradeStars } from './grades';

/** The header and the gaps round the stage. */
const CHROME_HEIGHT = 44;
const HINT_LINE_HEIGHT = 19;
const EXPLANATION_HEIGHT = 112;
/** Five cells that a finger can hit. */
const SMALLEST_BOARD = 234;

export interface StageRoom {
  readonly width: number;
  readonly maxHeight: number;
}

export interface GamePanelModel {
  readonly kind: GameKind;
  readonly ingredientName: string;
  /** What lies over the stage while the game waits for the player. */
  readonly waiting: 'explanation' | 'pause' | null;
  readonly result: GameResult | null;
  readonly hint: string;
  readonly counters: readonly Child[];
  stage(room: StageRoom): Widget;
  onGo(): void;
  /** For games that take a press anywhere. */
  readonly onPointer: ((touch: PointerTouch) => void) | undefined;
}

/** How many prizes are in, and how many moves are left. */
export function puzzleCounters(viewport: Viewport, prize: Prize, count: number, goal: number, moves: number): Widget[] {
  const words = gamesText[viewport.language];
  return [
    row(
      {
        key: `prizes${count}`,
        gap: 3,
        padding: [2, 9, 2, 5],
        skin: { fill: COLORS.green, radius: 99 },
        motion: BOUNCE,
      },
      [
        picture(prize, { width: 22, height: 22 }, (context) =>
          placed(context, { x: 11, y: 11, scale: 0.3 }, () => PRIZE_PAINTERS[prize](context)),
        ),
        text(words.collected(Math.min(count, goal), goal), {
          size: 16,
          display: true,
          color: COLORS.white,
          shrink: false,
        }),
      ],
    ),
    chip(words.movesLeft(moves), {
      key: 'moves',
      ownSheet: true,
      size: 13,
      shrink: false,
      padding: [4, 9],
      ...(moves <= 1 && { fill: COLORS.red, color: COLORS.white }),
    }),
  ];
}

function overStage(key: string, options: Widget, children: readonly Child[]): Widget {
  return column({ key, pin: FILL_PARENT, justify: 'center', align: 'center', ownSheet: true, ...options }, children);
}

function waitingCard(viewport: Viewport, { kind, waiting, onGo }: GamePanelModel): Widget {
  const words = gamesText[viewport.language];
  const label = waiting === 'pause' ? commonText[viewport.language].resume : words.start;
  const go = primaryButton(label, onGo, { key: 'go', icon: Play, minHeight: 46, minWidth: 160 });
  if (waiting === 'pause') return overStage('pause', { skin: { fill: '#0D261FB3', radius: 16 } }, [go]);
  return column({ key: 'explanation', gap: 8 }, [
    text(words.explanations[kind], { size: 14, textAlign: 'center', padding: [0, 4] }),
    go,
  ]);
}

function gradeStamp(viewport: Viewport, { kind, grade }: GameResult): Widget {
  const skin = { fill: ['#FFFFFF', COLORS.ivory], radius: 20, border: COLORS.white, shadow: true };
  // The steam needle stays in view, so that the player sees how near it was.
  return overStage('grade', { passThrough: true, padding: 4, align: kind === 'steam' ? 'start' : 'center' }, [
    column({ padding: [6, 14, 8, 14], skin, motion: popIn(), twin: { role: 'status', live: true } }, [
      gradeStars(grade, 24),
      text(gamesText[viewport.language].grades[grade], {
        size: 26,
        display: true,
        color: GRADE_INKS[grade],
        textAlign: 'center',
      }),
    ]),
  ]);
}

export function gamePanel(viewport: Viewport, model: GamePanelModel): Widget {
  const { kind, waiting, result, counters } = model;
  const { width, height } = panelRoom(viewport);
  // Only on an upright phone can the panel grow; elsewhere the stage gives way to the explanation.
  const maxHeight =
    waiting === 'explanation' && !isUpright(viewport)
      ? height - CHROME_HEIGHT - EXPLANATION_HEIGHT
      : Math.max(SMALLEST_BOARD, height - CHROME_HEIGHT - HINT_LINE_HEIGHT * model.hint.split('\n').length);
  const room = { width, maxHeight };
  const name = gamesText[viewport.language].names[kind];
  return besideCup(viewport, { onPointer: model.onPointer, twin: { role: 'group', label: name } }, [
    row({ gap: 6, height: 32 }, [
      gameEmblem(kind, 32),
      heading(name, { size: 20, fit: true }),
      spacer(),
      counters.length > 0
        ? row({ key: 'counters', gap: 6, shrink: false, twin: { role: 'group', live: true } }, counters)
        : chip(model.ingredientName, { size: 13, padding: [4, 10] }),
    ]),
    column({ key: 'stage' }, [
      { ...model.stage(room), passThrough: waiting !== null },
      waiting === 'pause' && waitingCard(viewport, model),
      result && !result.rank && gradeStamp(viewport, result),
    ]),
    waiting === 'explanation'
      ? waitingCard(viewport, model)
      : caption(model.hint, { key: 'hint', size: 14, textAlign: 'center', fit: true, ownSheet: true }),
  ]);
}
