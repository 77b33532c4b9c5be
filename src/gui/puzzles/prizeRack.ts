import { picture } from '../kit/picture';
import type { Rect, Widget } from '../kit/widget';
import { placed } from './paints';
import { PRIZE_PAINTERS } from './paintTile';
import type { TileBoard } from './TileBoard';
import type { Prize } from './tileLook';

export interface PrizeTally {
  readonly prize: Prize;
  readonly count: number;
  readonly goal: number;
}

/** The goal as a rack of prizes in two columns, which light up from the bottom as they are collected. */
export function prizeRack(board: TileBoard, { width, height }: Rect, { prize, count, goal }: PrizeTally): Widget {
  const rows = Math.ceil(goal / 2);
  const pitch = { x: (width - 12) / 2, y: (height - 16) / rows };
  return picture(count, { key: 'rack', width, height, ownSheet: true }, (context) => {
    board.paintWell(context, { x: 0, y: 0, width, height });
    for (let place = 0; place < goal; place++) {
      const at = { x: 6 + ((place % 2) + 0.5) * pitch.x, y: height - 8 - (Math.floor(place / 2) + 0.5) * pitch.y };
      const look = place < count ? { scale: pitch.x / 76 } : { scale: pitch.x / 96, alpha: 0.12 };
      placed(context, { ...at, ...look }, () => PRIZE_PAINTERS[prize](context));
    }
  });
}
