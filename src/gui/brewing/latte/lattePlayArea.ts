import { Check, Undo2 } from 'lucide';
import type { PointerTouch } from '../../../platform/input/events';
import type { LatteSurface } from '../../../rules/brewing/latte/LatteSurface';
import type { TemplateId } from '../../../rules/brewing/latte/templates';
import type { Patch, PourSample, PourStep } from '../../../rules/brewing/latte/types';
import type { GameResult } from '../../../rules/brewing/types';
import type { GamesText } from '../../../text/brewing/games';
import { column, FILL_PARENT, row, spacer } from '../../kit/boxes';
import { button } from '../../kit/button';
import { popIn } from '../../kit/motions';
import { picture } from '../../kit/picture';
import { sprites } from '../../kit/sprites';
import type { Point, Sprite, Stamper, Widget } from '../../kit/widget';
import { caption, text } from '../../kit/text';
import { fillBox } from '../../puzzles/paints';
import { COLORS } from '../../theme';
import { rankBadge } from '../grades';
import { guideSprite, pitcherSprite } from './guideSprites';
import { DRINK_SHARE, paintCup } from './paintLatte';
import { pouredCup } from './pouredCup';

const SIDE_WIDTH = { least: 88, most: 124 };
const GAP = 8;
/** The picture's name, the milk meter and two buttons. */
const SIDE_CONTROLS_HEIGHT = 138;

export interface LatteModel {
  readonly template: TemplateId;
  readonly wanted: readonly Patch[];
  readonly surface: LatteSurface;
  /** Counts every change of the surface that ends a press. */
  readonly version: number;
  /** False during the explanation, whose button must have the focus. */
  readonly hasBegun: boolean;
  readonly isPouring: boolean;
  readonly step: PourStep | undefined;
  /** Where the pitcher is now, or `null` if it is not shown. */
  readonly spout: (() => Point) | null;
  readonly result: GameResult | null;
  onTouch(phase: PointerTouch['phase'], pointerId: number, sample: PourSample): void;
  onUndo(): void;
  onDone(): void;
}

function cup(side: number, model: LatteModel, words: GamesText): Widget {
  const { surface, step, spout, isPouring } = model;
  const [middle, radius] = [side / 2, (side / 2) * DRINK_SHARE];
  const onPointer = ({ phase, id, x, y, timeStamp }: PointerTouch): void =>
    model.onTouch(phase, id, { x: (x - middle) / radius, y: (y - middle) / radius, atMs: timeStamp });
  const stamp = (stamper: Stamper): void => {
    if (step) stamper.stamp(guideSprite(step, radius), { x: middle, y: middle });
    const { x, y } = spout?.() ?? { x: 0, y: 0 };
    for (const isTipped of [false, true]) {
      const alpha = Number(spout !== null && isTipped === isPouring);
      stamper.stamp(pitcherSprite(isTipped), { x: middle + x * radius, y: middle + y * radius, alpha });
    }
  };
  return column(
    { key: 'latteCup', width: side, height: side, onPointer, twin: { role: 'img', label: words.playArea } },
    [
      ...pouredCup(side, surface, model.version, isPouring),
      sprites({ stamp, isLive: spout !== null, overflows: true }, { key: 'guide', pin: FILL_PARENT }),
    ],
  );
}

function milkMeter(width: number, { surface, isPouring }: LatteModel, words: GamesText): Widget {
  const box = { x: 0, y: 0, width, height: 8 };
  const bar: Sprite = { id: `bar ${width}`, box, paint: (context) => fillBox(context, box, 4, COLORS.white) };
  const stamp = (stamper: Stamper): void => {
    stamper.stamp(bar, { color: COLORS.line });
    stamper.stamp(bar, { color: COLORS.leaf, crop: { ...box, width: width * surface.milkLeft } });
  };
  const twin = { role: 'img', label: words.milkLeft } as const;
  return sprites({ stamp, isLive: isPouring }, { key: 'milk', height: box.height, twin });
}

/** The cup to pour in, and beside it the picture to match. */
export function lattePlayArea(width: number, maxHeight: number, model: LatteModel, words: GamesText): Widget {
  const side = Math.min(maxHeight, width - Math.max(SIDE_WIDTH.least, Math.round(width * 0.24)) - GAP);
  const sideWidth = Math.min(SIDE_WIDTH.most, width - side - GAP);
  const sampleSide = Math.min(sideWidth, Math.round(side * 0.33), Math.max(44, maxHeight - SIDE_CONTROLS_HEIGHT));
  const { result, template } = model;
  const isEmpty = model.surface.pour.length === 0;
  const compact = { size: 13, gap: 4, padding: [4, 4, 7, 4], ownSheet: true } as const;
  const controls = result?.rank
    ? [
        column({ key: 'rank', align: 'center', gap: 2, motion: popIn(), twin: { role: 'status', live: true } }, [
          rankBadge(result.rank, 64, words),
          text(words.score(result.score), {
            size: 18,
            display: true,
            color: COLORS.green,
            fit: true,
            textAlign: 'center',
          }),
        ]),
        spacer(),
      ]
    : [
        milkMeter(sideWidth, model, words),
        button(words.undo, model.onUndo, { ...compact, key: 'undo', icon: Undo2, disabled: isEmpty }),
        button(words.done, model.onDone, {
          ...compact,
          key: 'done',
          icon: Check,
          size: 15,
          tone: model.step ? 'soft' : 'gold',
          autofocus: true,
        }),
      ];
  return row({ gap: GAP, justify: 'between', align: 'stretch' }, [
    cup(side, model, words),
    column({ key: 'side', width: sideWidth, gap: 4 }, [
      picture(template, { width: sampleSide, height: sampleSide, alignSelf: 'center' }, (context, size) =>
        paintCup(context, size, model.wanted),
      ),
      caption(words.templates[template], { textAlign: 'center', fit: true }),
      spacer(),
      ...(model.hasBegun ? controls : []),
    ]),
  ]);
}
