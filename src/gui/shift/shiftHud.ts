import type { PointerTouch } from '../../platform/input/events';
import { shiftText } from '../../text/shift';
import { TOAST_LANE } from '../effects/Toasts';
import { column, FILL_PARENT, row, spacer } from '../kit/boxes';
import { picture } from '../kit/picture';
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
  /** The name of the station under the crosshair. */
  readonly aimedAt: string | null;
  /** Read every frame: the touch stick's tilt, each way from -1 to 1. */
  stickTilt(): Point;
  onRoomPointer(touch: PointerTouch, size: Rect): void;
}

export const STICK_RADIUS = 44;
const DARK_CHIP = { fill: 'rgba(22, 44, 32, 0.82)', color: COLORS.white };

function disc(size: number, fill: string, options: Widget = {}): Widget {
  return {
    width: size,
    height: size,
    skin: { fill, radius: size / 2, border: 'rgba(255, 255, 255, 0.8)' },
    ...options,
  };
}

function crosshair(aimedAt: string | null): Widget {
  const mark = picture(String(aimedAt !== null), { width: 28, height: 28 }, (context) => {
    context.beginPath();
    context.arc(14, 14, aimedAt ? 9 : 3, 0, Math.PI * 2);
    Object.assign(context, { strokeStyle: 'rgba(22, 44, 32, 0.7)', lineWidth: 5 });
    context.stroke();
    Object.assign(context, { strokeStyle: aimedAt ? '#FFD45E' : COLORS.white, lineWidth: 2.5 });
    context.stroke();
  });
  return column({ key: 'crosshair', pin: FILL_PARENT, align: 'center', justify: 'center', passThrough: true }, [
    mark,
    row({ pin: { left: 0, right: 0, top: '50%' }, padding: [20, 0], justify: 'center' }, [
      aimedAt !== null && chip(aimedAt, { ...DARK_CHIP, size: 15, padding: [5, 12] }),
    ]),
  ]);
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
    (model.locked || device === 'pad') && crosshair(model.aimedAt),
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
