import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { darker, lighter } from '../../common/colors';
import { type Cell, cellAt } from '../../rules/puzzles/board';
import { around } from '../kit/sprites';
import type { Point, Rect, Sprite, Stamper } from '../kit/widget';
import { type Context, fillBox, linear, placed, strokeBox } from './paints';
import { paintFlash, paintTile } from './paintTile';
import { colorOfFace, type TileFace, type TileLook } from './tileLook';

/** From the board's edge to its cells. */
export const BOARD_RIM = 7;
/** A sprite's side, in cells: the tile and its glow. */
const SPRITE_CELLS = 1.4;

const MIN_CELL_SIZE = 36;

export function leastBoardSide(size: number): number {
  return size * MIN_CELL_SIZE + 2 * BOARD_RIM;
}

export interface TileStyle {
  readonly scale?: number;
  readonly alpha?: number;
  /** White laid over it, from 0 to 1. */
  readonly flash?: number;
}

/** The glossy board of both puzzles: where its cells lie, and how it is painted and its tiles are stamped. */
export class TileBoard {
  /** In GUI pixels, rim included. */
  side = 0;

  /** @param size Cells along one side. */
  constructor(
    readonly size: number,
    readonly look: TileLook,
  ) {}

  get cellSide(): number {
    return (this.side - 2 * BOARD_RIM) / this.size;
  }

  /** Rows and columns may be fractions, for a tile on its way. */
  centreOf({ row, column }: Cell): Point {
    return { x: BOARD_RIM + (column + 0.5) * this.cellSide, y: BOARD_RIM + (row + 0.5) * this.cellSide };
  }

  rectOf(cell: Cell, rows = 1, columns = 1): Rect {
    const { x, y } = this.centreOf(cell);
    const { cellSide } = this;
    return { x: x - cellSide / 2, y: y - cellSide / 2, width: columns * cellSide, height: rows * cellSide };
  }

  /** The cell at a point, which may be off the board. */
  cellUnder({ x, y }: Point): Cell {
    return { row: Math.floor((y - BOARD_RIM) / this.cellSide), column: Math.floor((x - BOARD_RIM) / this.cellSide) };
  }

  paintWell(context: Context, rect: Rect): void {
    const tint = this.look.boardTint;
    fillBox(context, rect, 16, linear(context, [0, rect.y, 0, rect.y + rect.height], [darker(tint, 0.25), tint]));
    strokeBox(context, rect, 15, lighter(tint, 0.2), 1.5);
  }

  paintEmpty(context: Context): void {
    const { side, cellSide, size } = this;
    this.paintWell(context, { x: 0, y: 0, width: side, height: side });
    const gap = cellSide * 0.05;
    for (let index = 0; index < size * size; index++) {
      const cell = cellAt(index, size);
      const { x, y } = this.rectOf(cell);
      const socket = { x: x + gap, y: y + gap, width: cellSide - 2 * gap, height: cellSide - 2 * gap };
      fillBox(context, socket, cellSide * 0.2, (cell.row + cell.column) % 2 === 0 ? '#FFFFFF17' : '#FFFFFF0F');
    }
  }

  stampTile(
    { stamp }: Stamper,
    face: TileFace,
    { x, y }: Point,
    { scale = 1, alpha = 1, flash = 0 }: TileStyle = {},
  ): void {
    const paint = (context: Context): void => paintTile(context, face, colorOfFace(face, this.look));
    stamp(this.cellSprite(`tile ${face}`, paint), { x, y, scale, alpha });
    if (flash > 0) stamp(this.cellSprite('flash', paintFlash), { x, y, scale, alpha: alpha * flash });
  }

  /** A cleared tile flashes and shrinks away as `progress` goes from 0 to 1. */
  stampVanishing(stamper: Stamper, face: TileFace, at: Point, progress: number, isCalm: boolean): void {
    const [swell, shrink] = [Clamp(progress / 0.3), Clamp((progress - 0.3) / 0.7)];
    if (shrink === 1) return;
    const style = isCalm
      ? { alpha: 1 - Clamp(progress) }
      : { scale: (1 + 0.12 * swell) * (1 - shrink ** 2), flash: 0.85 * swell };
    this.stampTile(stamper, face, at, style);
  }

  stampFrame({ stamp }: Stamper, { x, y, width, height }: Rect, color: string): void {
    const box = { x: 0, y: 0, width, height };
    const paint = (context: Context): void => {
      strokeBox(context, box, this.cellSide * 0.24, '#00000066', 5);
      strokeBox(context, box, this.cellSide * 0.24, '#FFFFFF', 3);
    };
    stamp({ id: `frame ${width} ${height}`, box, paint }, { x, y, color });
  }

  /** @param paint Paints about the origin, on a cell of 100 units. */
  private cellSprite(name: string, paint: Sprite['paint']): Sprite {
    const { cellSide } = this;
    return {
      id: `${name} ${this.side}`,
      box: around((cellSide * SPRITE_CELLS) / 2),
      paint: (context) => placed(context, { scale: cellSide / 100 }, () => paint(context)),
    };
  }
}
