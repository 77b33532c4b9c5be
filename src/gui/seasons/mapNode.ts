import { Gem, LockKeyhole } from 'lucide';
import { faded, mix } from '../../common/colors';
import type { SeasonTheme } from '../../content/seasons/theme';
import type { StageStatus } from '../../rules/journey/progress';
import { MAX_STARS } from '../../rules/journey/types';
import type { Language } from '../../text/language';
import { journeyText } from '../../text/seasons/journey';
import { column, row } from '../kit/boxes';
import { pulse } from '../kit/motions';
import { icon, picture } from '../kit/picture';
import { text } from '../kit/text';
import type { Motion, Painter, Point, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { fillGlow, verticalGradient } from './skyPaints';
import { star } from './star';

export interface MapNodeModel {
  readonly index: number;
  readonly status: StageStatus;
  readonly stars: number;
  readonly isTray: boolean;
  readonly hasFocus: boolean;
  readonly theme: SeasonTheme;
  onPress(): void;
  readonly onPointer: Widget['onPointer'];
}

/** A widget with a motion keeps its whole texture at the screen's edge, so scrolling uploads nothing. */
export const AT_REST: Motion = { durationMs: 0, at: () => ({}) };

const BOX = 150;
const SIZES = { done: 64, current: 76, locked: 58 };
const LIP = 6;
const HEARTBEAT = pulse(1300, 0.08);

interface NodeColors {
  readonly face: readonly string[];
  readonly lip: string;
  readonly rim: string;
  readonly text: string;
}

function colorsOf({ status, theme: { accentColor, boardTint } }: MapNodeModel): NodeColors {
  if (status === 'done')
    return { face: ['#FFEFA0', '#FBC94A', '#EDA426'], lip: '#A86A10', rim: '#FFF6CF', text: '#553305' };
  if (status === 'current') {
    const face = [mix(accentColor, '#FFFFFF', 0.5), accentColor, mix(accentColor, boardTint, 0.12)];
    return { face, lip: mix(accentColor, boardTint, 0.5), rim: COLORS.white, text: mix(accentColor, '#000000', 0.8) };
  }
  const tinted = (share: number): string => mix(boardTint, '#C8D2FF', share);
  return {
    face: [tinted(0.16), tinted(0.05)],
    lip: mix(boardTint, '#000000', 0.4),
    rim: tinted(0.28),
    text: tinted(0.75),
  };
}

/** Shifts are round, and ice trays square. */
function nodePainter(model: MapNodeModel, size: number, radius: number): Painter {
  return (context) => {
    const { face, lip, rim } = colorsOf(model);
    const shape = (fill: string | CanvasGradient, inset: number, drop = 0): void => {
      context.fillStyle = fill;
      context.beginPath();
      context.roundRect(inset - size / 2, inset - size / 2 + drop, size - inset * 2, size - inset * 2, radius - inset);
      context.fill();
    };
    context.translate(BOX / 2, BOX / 2);
    if (model.status === 'current') fillGlow(context, 0, 0, BOX / 2, model.theme.accentColor, 1);
    if (model.status === 'done') fillGlow(context, 0, 0, BOX * 0.4, '#FFC94A', 0.5);
    shape(faded('#000000', 0.22), -1, LIP + 4);
    shape(lip, 0, LIP);
    shape(rim, 0);
    shape(verticalGradient(context, -size / 2, size / 2, face), model.status === 'locked' ? 2 : 3);
    if (model.status === 'locked') return;
    context.fillStyle = verticalGradient(context, -size * 0.42, 0, [faded('#FFFFFF', 0.7), faded('#FFFFFF', 0.05)]);
    context.beginPath();
    context.ellipse(0, -size * 0.21, size * 0.31, size * 0.19, 0, 0, Math.PI * 2);
    context.fill();
  };
}

export function mapNode(model: MapNodeModel, at: Point, language: Language): Widget {
  const { index, status, stars, isTray, theme } = model;
  const words = journeyText[language];
  const size = SIZES[status];
  const radius = isTray ? 17 : size / 2;
  const color = colorsOf(model).text;
  const locked = status === 'locked';
  const inset = (BOX - size) / 2;
  const below = { left: 0, right: 0, top: inset + size - 12 };

  return column(
    {
      key: `stage${index}`,
      pin: { left: at.x - BOX / 2, top: at.y - BOX / 2 },
      width: BOX,
      height: BOX,
      motion: status === 'current' ? HEARTBEAT : AT_REST,
      passThrough: locked,
    },
    [
      picture(
        `${status}${isTray}${theme.accentColor}${theme.boardTint}`,
        { width: BOX, height: BOX },
        nodePainter(model, size, radius),
      ),
      column(
        {
          key: 'button',
          pin: { left: inset, top: inset },
          width: size,
          height: size,
          align: 'center',
          justify: 'center',
          skin: { radius },
          onPointer: model.onPointer,
          press: { label: words.stage(index + 1), onPress: model.onPress, disabled: locked, autofocus: model.hasFocus },
        },
        [
          locked && icon(LockKeyhole, { color, size: 19 }),
          text(String(index + 1), {
            color,
            display: true,
            silent: true,
            size: locked ? 14 : size * 0.42,
            margin: [0, 0, locked ? 0 : 4, 0],
          }),
        ],
      ),
      isTray &&
        icon(Gem, {
          pin: { left: inset + size - 15, top: inset - 9 },
          size: 24,
          color: '#E9FCFF',
          fill: locked ? '#3F7FA8' : '#38BDE8',
        }),
      status === 'done' &&
        row(
          {
            pin: below,
            justify: 'center',
            align: 'start',
            passThrough: true,
            twin: { role: 'img', label: words.starsEarned(stars) },
          },
          Array.from({ length: MAX_STARS }, (_, place) =>
            star(place < stars ? 'earned' : 'emptyOnNight', place === 1 ? 29 : 24, {
              margin: [place === 1 ? 3 : 0, -1, 0, -1],
            }),
          ),
        ),
      status === 'current' &&
        row({ pin: below, justify: 'center', passThrough: true }, [
          text(words.play, {
            size: 16,
            display: true,
            color,
            padding: [2, 13],
            skin: { fill: COLORS.white, radius: 99 },
          }),
        ]),
    ],
  );
}
