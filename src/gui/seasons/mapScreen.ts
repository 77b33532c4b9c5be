import { House, Layers, LocateFixed, TriangleAlert } from 'lucide';
import { faded, mix } from '../../common/colors';
import type { Season } from '../../content/seasons/types';
import { type MapPoint, nodePosition, pathSegment } from '../../rules/journey/mapLayout';
import { currentStage, type SeasonStars, stageStatus, totalStars } from '../../rules/journey/progress';
import { MAX_STARS } from '../../rules/journey/types';
import { commonText } from '../../text/common';
import { journeyText } from '../../text/seasons/journey';
import { seasonCardText } from '../../text/seasons/seasonCard';
import { column, FILL_PARENT, meter, row } from '../kit/boxes';
import { iconButton } from '../kit/button';
import { picture } from '../kit/picture';
import { heading, text } from '../kit/text';
import type { Child, Viewport, Widget } from '../kit/widget';
import { fillCircle } from '../puzzles/paints';
import { COLORS } from '../theme';
import { island } from './island';
import { AT_REST, mapNode } from './mapNode';
import { type MapScroll, STAGE_SPACING } from './MapScroll';
import { NIGHT_TRACK, nightPanel } from './nightPanel';
import { fillGlow } from './skyPaints';

export interface MapModel {
  readonly season: Season;
  readonly stars: SeasonStars;
  readonly scroll: MapScroll;
  /** The stage that the keyboard is on. */
  readonly focused: number;
  readonly hasProblems: boolean;
  onScroll(): void;
  onGoTo(index: number): void;
  onStage(index: number): void;
  onSeasons(): void;
  onHome(): void;
}

const NODE_REACH = 60;
const DOT_GAP = 15;
const DOT_REACH = 10;

function bezierAt([a, b, c, d]: ReturnType<typeof pathSegment>, t: number): MapPoint {
  const along = (axis: 'x' | 'y'): number =>
    (1 - t) ** 3 * a[axis] + 3 * (1 - t) ** 2 * t * b[axis] + 3 * (1 - t) * t ** 2 * c[axis] + t ** 3 * d[axis];
  return { x: along('x'), y: along('y') };
}

/** The dots from a stage to the next, evenly spaced along the curve. */
function dottedPath(index: number, travelled: boolean, swing: number, pin: Widget['pin']): Widget {
  const size = { width: (swing + DOT_REACH) * 2, height: STAGE_SPACING + DOT_REACH * 2 };
  return picture(
    String(travelled),
    { key: `path${index}`, pin, ...size, motion: AT_REST },
    (context, width, height) => {
      let last = { x: Infinity, y: 0 };
      for (let t = 0; t <= 1; t += 0.005) {
        const point = bezierAt(pathSegment(index), t);
        const dot = { x: width / 2 + point.x * swing, y: height - DOT_REACH - (point.y - index) * STAGE_SPACING };
        if (Math.hypot(dot.x - last.x, dot.y - last.y) < DOT_GAP) continue;
        last = dot;
        if (travelled) fillGlow(context, dot.x, dot.y, DOT_REACH - 1, '#FFD45E', 0.5);
        fillCircle(context, dot.x, dot.y, travelled ? 4 : 3.2, travelled ? '#FFE28A' : faded('#C8D2FF', 0.4));
      }
    },
  );
}

/** An island goes opposite each outermost bend of the path; a wide screen has room for far ones too. */
function scenery(
  { width, narrow }: Viewport,
  { season: { theme }, scroll }: MapModel,
  index: number,
  swing: number,
): Child[] {
  const { x } = nodePosition(index);
  const isBend = [index - 1, index + 1].every((other) => Math.abs(nodePosition(other).x) < Math.abs(x));
  if (!isBend) return [];
  const at = (across: number, up: number): MapPoint => ({
    x: width / 2 + Math.sign(x) * across,
    y: scroll.yOf(index) - up,
  });
  const bend = Math.round(index / 3.3);
  return [
    width > 900 && island(theme, bend + 2, at(-width * 0.41, 150), 0.7, 0.45),
    width > 700 && island(theme, bend + 1, at(swing + (width / 2 - swing) * 0.55, -20), 1.05, 0.2),
    island(theme, bend, at(-swing * (narrow ? 0.85 : 1.15), 0), narrow ? 1.05 : 1.45),
  ];
}

function header({ language, narrow }: Viewport, model: MapModel): Widget {
  const words = journeyText[language];
  const { number, name, theme, stages } = model.season;
  const [earned, possible] = [totalStars(model.stars, stages.length), stages.length * MAX_STARS];
  return row(
    {
      key: 'header',
      width: '100%',
      maxWidth: 520,
      alignSelf: 'center',
      gap: narrow ? 8 : 14,
      padding: 8,
      skin: nightPanel(theme),
    },
    [
      iconButton(House, commonText[language].home, model.onHome, { tone: 'night' }),
      column({ flex: 1 }, [
        text(seasonCardText[language].number(number ?? 1), {
          size: 12,
          color: mix(theme.accentColor, COLORS.white, 0.3),
        }),
        heading(name[language], { size: 23, color: COLORS.white, fit: true }),
      ]),
      column({ gap: 3, width: 92 }, [
        text(words.starCount(earned, possible), { size: 17, color: '#FFDD75', textAlign: 'center', fit: true }),
        meter(earned / possible, { height: 5, color: '#FFD45E', skin: NIGHT_TRACK }),
      ]),
      iconButton(model.hasProblems ? TriangleAlert : Layers, words.seasons, model.onSeasons, {
        tone: model.hasProblems ? 'gold' : 'night',
      }),
    ],
  );
}

/** Holds only the stages in view, so it costs the same for any number of them. */
export function mapScreen(viewport: Viewport, model: MapModel): Widget {
  const { width, height, language } = viewport;
  const { season, stars, scroll } = model;
  const count = season.stages.length;
  const swing = Math.round(Math.min(170, width / 2 - 76));
  const within = (margin: number, index: number): boolean =>
    scroll.yOf(index) > -margin && scroll.yOf(index) < height + margin;
  const inView = (margin: number): number[] => [...season.stages.keys()].filter((index) => within(margin, index));
  const current = currentStage(stars, count);

  const onPointer: Widget['onPointer'] = (touch, rect) => {
    scroll.pointer({ ...touch, y: touch.y + rect.y });
    model.onScroll();
  };
  const path = (index: number): Child =>
    index < count - 1 &&
    dottedPath(index, Boolean(stars[index]), swing, {
      left: Math.round(width / 2) - swing - DOT_REACH,
      top: scroll.yOf(index + 1) - DOT_REACH,
    });
  const node = (index: number): Widget =>
    mapNode(
      {
        index,
        status: stageStatus(stars, count, index),
        stars: stars[index] ?? 0,
        isTray: season.stages[index]?.kind === 'tray',
        hasFocus: index === model.focused,
        theme: season.theme,
        onPress: () => model.onStage(index),
        onPointer,
      },
      { x: Math.round(width / 2 + nodePosition(index).x * swing), y: scroll.yOf(index) },
      language,
    );

  return column({ padding: 10 }, [
    column(
      {
        key: 'map',
        pin: FILL_PARENT,
        onPointer,
        onWheel: (deltaY) => scroll.glideBy(-deltaY),
        twin: { role: 'group', label: journeyText[language].map },
      },
      [
        ...inView(220).flatMap((index) => scenery(viewport, model, index, swing)),
        ...inView(STAGE_SPACING).map(path),
        ...inView(NODE_REACH).map(node),
      ],
    ),
    header(viewport, model),
    !within(0, current) &&
      iconButton(LocateFixed, journeyText[language].toCurrent, () => model.onGoTo(current), {
        key: 'toCurrent',
        // Otherwise the focus of a stage that has scrolled away would fall to the home button.
        autofocus: model.focused > current || !within(NODE_REACH, model.focused),
        tone: 'gold',
        pin: { right: 16, bottom: 16 },
        width: 52,
        height: 52,
      }),
  ]);
}
