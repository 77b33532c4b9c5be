import type { PointerTouch } from '../../platform/input/events';
import { shiftText } from '../../text/shift';
import { TOAST_LANE } from '../effects/Toasts';
import { column, FILL_PARENT, row, spacer } from '../kit/boxes';
import { chip } from '../kit/text';
import type { Point, Rect, Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { bench, type BenchModel } from './bench';
import { orderCard, type OrderModel } from './orderCard';
import { topBar, type TopBarModel } from './topBar';

export interface HudModel {
  readonly bar: TopBarModel;
  readonly order: OrderModel | null;
  readonly bench: BenchModel;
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

function stick(tilt: () => Point): Widget {
  const at = (): Point => ({ x: tilt().x * STICK_RADIUS * 0.7, y: tilt().y * STICK_RADIUS * 0.7 });
  const base = disc(STICK_RADIUS * 2, 'rgba(22, 44, 32, 0.25)', {
    key: 'stick',
    align: 'center',
    justify: 'center',
    passThrough: true,
  });
  return column(base, [disc(40, COLORS.panel, { motion: { durationMs: Infinity, essential: true, at } })]);
}

export function shiftHud(viewport: Viewport, model: HudModel): Widget {
  const { narrow, short, device, language } = viewport;
  const words = shiftText[language];
  const edge = narrow || short ? 8 : 14;
  const hint = model.locked ? words.lockedHint : device === 'pad' ? words.padHint : null;
  const card = model.order && orderCard(viewport, model.order);
  const lane = { key: TOAST_LANE, flex: 1 };

  return column({ padding: edge, gap: edge - 2 }, [
    { key: 'room', pin: FILL_PARENT, bleed: true, onPointer: model.onRoomPointer },
    topBar(viewport, model.bar),
    narrow
      ? column({ key: 'middle', gap: 6 }, [card, lane])
      : row({ key: 'middle', align: 'start', gap: edge }, [
          card,
          lane,
          viewport.width > 1000 && { width: card?.width },
        ]),
    spacer(),
    row({ key: 'aids', align: 'end', padding: [0, 6] }, [
      device === 'touch' && stick(model.stickTilt),
      spacer(),
      hint !== null && chip(hint, { ...DARK_CHIP, key: 'hint', size: 13, padding: [5, 12], passThrough: true }),
    ]),
    bench(viewport, model.bench),
  ]);
}
