import type { PointerTouch } from '../../platform/input/events';
import { shiftText } from '../../text/shift';
import { TOAST_LANE } from '../effects/Toasts';
import { column, FILL_PARENT, row } from '../kit/boxes';
import { isCramped } from '../kit/modal';
import { chip } from '../kit/text';
import type { Child, Point, Rect, Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { choiceLine, ingredientPanel, type IngredientPanelModel, sideIngredientPanel } from './ingredientPanel';
import { orderCard, type OrderModel } from './orderCard';
import { topBar, type TopBarModel } from './topBar';

export interface HudModel {
  readonly bar: TopBarModel;
  readonly order: OrderModel | null;
  readonly ingredientPanel: IngredientPanelModel;
  readonly locked: boolean;
  /** Read every frame: the touch stick's tilt, each way from -1 to 1. */
  stickTilt(): Point;
  onRoomPointer(touch: PointerTouch, size: Rect): void;
}

export const STICK_RADIUS = 44;
export const DARK_CHIP = { fill: 'rgba(22, 44, 32, 0.82)', color: COLORS.white };

function disc(size: number, fill: string, options: Widget = {}): Widget {
  return {
    width: size,
    height: size,
    skin: { fill, radius: size / 2, border: 'rgba(255, 255, 255, 0.8)' },
    ...options,
  };
}

export function stick(tilt: () => Point, size: number, options: Widget): Widget {
  const at = (): Point => ({ x: tilt().x * size * 0.35, y: tilt().y * size * 0.35 });
  const base = disc(size, 'rgba(22, 44, 32, 0.25)', {
    key: 'stick',
    align: 'center',
    justify: 'center',
    passThrough: true,
    ...options,
  });
  return column(base, [
    disc(Math.round(size * 0.45), COLORS.panel, { motion: { durationMs: Infinity, essential: true, at } }),
  ]);
}

function hintChip({ device, language }: Viewport, { locked }: HudModel): Child {
  const words = shiftText[language];
  const hint = locked ? words.lockedHint : device === 'pad' ? words.padHint : null;
  return hint !== null && chip(hint, { ...DARK_CHIP, key: 'hint', size: 13, padding: [5, 12], passThrough: true });
}

/** The left thumb walks and the right one works the ingredient panel, which leaves the middle to the guest and the cup. */
function sideways(viewport: Viewport, model: HudModel): Widget[] {
  const { width, height, device } = viewport;
  const edge = height < 300 ? 5 : 8;
  const side = sideIngredientPanel(viewport, model.ingredientPanel, height - 2 * edge);
  const room = width - 3 * edge - Number(side.width);
  const cardWidth = Math.round(Math.min(250, Math.max(212, width * 0.32)));
  const stickSize = height < 280 ? 48 : height < 320 ? 56 : 2 * STICK_RADIUS;
  const choice = {
    padding: [3, 10],
    skin: { fill: COLORS.panel, radius: 12 },
    passThrough: true,
    shrink: true,
  } as const;
  return [
    row({ key: 'sideways', flex: 1, align: 'end', padding: edge, gap: edge }, [
      column({ key: 'left', flex: 1, height: '100%', gap: edge }, [
        topBar(viewport, model.bar, room),
        model.order && orderCard(viewport, model.order, cardWidth),
        { key: TOAST_LANE, pin: { left: stickSize + 2 * edge, right: 0, top: '50%', bottom: 26 } },
        device === 'touch' && stick(model.stickTilt, stickSize, { pin: { left: edge, bottom: 0 } }),
        column(
          {
            key: 'aids',
            pin: { left: device === 'touch' ? stickSize + 2 * edge : cardWidth + edge, right: 0, bottom: 0 },
            gap: 4,
            align: 'end',
          },
          [hintChip(viewport, model), choiceLine(viewport, model.ingredientPanel, choice)],
        ),
      ]),
      side,
    ]),
  ];
}

/** The ingredient panel keeps its place at the bottom, however tall the ticket is. */
function stacked(viewport: Viewport, model: HudModel): Widget[] {
  const { width, narrow, device } = viewport;
  const cramped = isCramped(viewport);
  const edge = cramped ? 6 : narrow ? 8 : 14;
  const stickSize = cramped ? 56 : 2 * STICK_RADIUS;
  // With no room under the ticket, the stick goes beside it.
  const isBesideStick = narrow && cramped && device === 'touch';
  const cardWidth = narrow ? Math.min(270, width - 2 * edge - (isBesideStick ? stickSize + edge : 0)) : 300;
  const card = model.order && orderCard(viewport, model.order, cardWidth);
  const lane = { key: TOAST_LANE };
  const top = narrow
    ? [card && { ...card, alignSelf: isBesideStick ? ('end' as const) : undefined }, lane]
    : [
        row({ key: 'beside', align: 'start', gap: edge }, [
          card,
          { ...lane, flex: 1 },
          width > 1000 && { width: cardWidth },
        ]),
      ];
  return [
    column({ key: 'stacked', flex: 1, padding: edge, gap: edge - 2 }, [
      topBar(viewport, model.bar, width - 2 * edge),
      column({ key: 'middle', flex: 1, gap: 6 }, [
        ...top,
        row(
          {
            key: 'aids',
            pin: { left: 0, right: 0, bottom: 0 },
            align: 'end',
            justify: 'between',
            padding: [0, cramped ? 0 : 6],
          },
          [
            device === 'touch' ? stick(model.stickTilt, stickSize, {}) : {},
            !(narrow && cramped) && hintChip(viewport, model),
          ],
        ),
      ]),
      ingredientPanel(viewport, model.ingredientPanel, width - 2 * edge),
    ]),
  ];
}

export function shiftHud(viewport: Viewport, model: HudModel): Widget {
  return column({}, [
    { key: 'room', pin: FILL_PARENT, bleed: true, isPlaySurface: true, onPointer: model.onRoomPointer },
    ...(viewport.short ? sideways : stacked)(viewport, model),
  ]);
}
