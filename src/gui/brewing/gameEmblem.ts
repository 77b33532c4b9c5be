import { performStep, pourPresses } from '../../rules/brewing/latte/performStep';
import { TEMPLATES } from '../../rules/brewing/latte/templates';
import type { GameKind } from '../../rules/brewing/types';
import { picture } from '../kit/picture';
import type { Widget } from '../kit/widget';
import {
  type Context,
  fillBox,
  fillCircle,
  fillPath,
  linear,
  placed,
  strokeCircle,
  strokePath,
} from '../puzzles/paints';
import { paintTile } from '../puzzles/paintTile';
import { colorOfFace, type TileFace } from '../puzzles/tileLook';
import { paintCup } from './latte/paintLatte';
import { BREWING_TILES, GRADE_COLORS, steel } from './playAreaPaints';
import { paintDrop } from './stampRhythm';
import { paintShaker } from './stampTiming';

const HEART = pourPresses(TEMPLATES.heart.map(performStep)).patches;

function paintTiles(context: Context, faces: readonly (TileFace | null)[]): void {
  faces.forEach((face, index) => {
    const at = { x: index % 2 === 0 ? -13 : 13, y: index < 2 ? -13 : 13, scale: 0.26 };
    if (face !== null) placed(context, at, () => paintTile(context, face, colorOfFace(face, BREWING_TILES)));
  });
}

/** Each about the origin, on a badge 72 units across. */
const EMBLEMS: Readonly<Record<GameKind, (context: Context) => void>> = {
  rhythm(context) {
    strokeCircle(context, 0, 0, 26, GRADE_COLORS.perfect, 3.5);
    paintDrop(context, '#7A4522');
  },
  steam(context) {
    strokePath(context, 'M-10-17q-4-4 0-7t0-7M0-17q-4-4 0-7t0-7M10-17q-4-4 0-7t0-7', '#FFFFFFAA', 2.5);
    strokePath(context, 'M13-2H21Q25-2 24 3L23 14Q22 18 16 18', '#B4C1C7', 4);
    for (const x of [-9, -1, 7]) fillCircle(context, x, -7, 6, '#FFFFFF');
    fillPath(context, 'M-22-7H14L17 22Q17 27 12 27H-13Q-18 27-18 22L-15 1Z', steel(context, -20, 18));
  },
  timing(context) {
    fillBox(context, { x: -26, y: 18, width: 52, height: 8 }, 4, GRADE_COLORS.good);
    fillBox(context, { x: -8, y: 16, width: 16, height: 12 }, 3, GRADE_COLORS.perfect);
    placed(context, { y: 12, scale: 0.88 }, () => paintShaker(context, '#C9772F'));
  },
  tray: (context) => paintTiles(context, [5, null, 5, 'ice']),
  match: (context) => paintTiles(context, [0, 'lemon', 'lemon', 4]),
  latteArt: (context) => placed(context, { x: -31, y: -31 }, () => paintCup(context, 62, HEART)),
};

export function gameEmblem(kind: GameKind, size: number): Widget {
  return picture(kind, { width: size, height: size }, (context) =>
    placed(context, { x: size / 2, y: size / 2, scale: size / 72 }, () => {
      fillBox(
        context,
        { x: -36, y: -36, width: 72, height: 72 },
        18,
        linear(context, [0, -36, 0, 36], ['#1B4A3E', '#2C7551']),
      );
      EMBLEMS[kind](context);
    }),
  );
}
