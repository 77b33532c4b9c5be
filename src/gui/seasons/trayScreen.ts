import { Pause } from 'lucide';
import type { SeasonTheme } from '../../content/seasons/theme';
import { commonText } from '../../text/common';
import { column, meter, row } from '../kit/boxes';
import { iconButton } from '../kit/button';
import { BOUNCE } from '../kit/motions';
import { icon } from '../kit/picture';
import { text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import type { Stat } from '../shift/topBar';
import { COLORS } from '../theme';
import { NIGHT_TRACK, nightPanel } from './nightPanel';

const TONES = { plain: COLORS.white, urgent: '#FF9D8F', gold: '#FFD45E' };

export interface TrayFigure extends Stat {
  readonly label: string;
  readonly tone?: keyof typeof TONES;
}

export interface TrayScreenModel {
  readonly theme: SeasonTheme;
  readonly title: string;
  readonly figures: readonly TrayFigure[];
  tray(maxWidth: number, maxHeight: number): Widget;
  onPause(): void;
}

const BAR: Widget = { key: 'trayBar', twin: { role: 'group', live: true } };
const EDGE = 6;
const SIDE_WIDTH = 128;
const BAR_HEIGHT = 68;
const TITLE_HEIGHT = 48;
/** For the pause and the tutorial's button, which would otherwise lie on the hand. */
const SKIP_ROOM = 82;
const MAX_TRAY = { width: 700, height: 660 };

function figureView(
  { label, text: value, icon: shape, progress, tone = 'plain' }: TrayFigure,
  theme: SeasonTheme,
): Widget {
  return column({ flex: 1, align: 'center', gap: 1, twin: { role: 'group', label: `${label} ${value}` } }, [
    row({ gap: 4 }, [
      icon(shape, { size: 14, color: theme.accentColor }),
      text(label, { size: 12, color: '#D5DAF5', fit: true }),
    ]),
    text(value, {
      key: value,
      size: 23,
      display: true,
      fit: true,
      color: TONES[tone],
      motion: BOUNCE,
    }),
    progress === undefined
      ? { height: 4 }
      : meter(progress, { height: 4, width: '80%', color: '#FFD45E', skin: NIGHT_TRACK }),
  ]);
}

/** A full ice tray under its figures. A phone on its side has the figures at the left, to leave the board its height. */
export function trayScreen(viewport: Viewport, { theme, title, figures, tray, onPause }: TrayScreenModel): Widget {
  const { width, height, short, language } = viewport;
  const pause = iconButton(Pause, commonText[language].pause, onPause, { key: 'pause', tone: 'night' });
  const views = figures.map((figure) => figureView(figure, theme));
  const name = text(title, {
    size: short ? 15 : 19,
    display: true,
    color: COLORS.white,
    textAlign: 'center',
    fit: true,
    twin: { role: 'heading' },
  });
  if (short) {
    return row({ isPlaySurface: true, padding: [EDGE, SKIP_ROOM, EDGE, EDGE], gap: 8, justify: 'center' }, [
      column({ ...BAR, width: SIDE_WIDTH, gap: height < 300 ? 2 : 12, padding: [8, 6], skin: nightPanel(theme) }, [
        name,
        ...views.map((view) => ({ ...view, flex: undefined })),
      ]),
      tray(width - SIDE_WIDTH - 8 - EDGE - SKIP_ROOM, height - 2 * EDGE),
      { ...pause, pin: { top: 8, right: 8 } },
    ]);
  }
  // The board comes before the title.
  const titleHeight = height < 540 ? 0 : TITLE_HEIGHT;
  const room = {
    width: Math.min(MAX_TRAY.width, width - 2 * EDGE),
    height: Math.min(MAX_TRAY.height, height - BAR_HEIGHT - titleHeight - (titleHeight ? 28 : 16)),
  };
  return column({ isPlaySurface: true, padding: EDGE }, [
    row(
      {
        ...BAR,
        width: '100%',
        maxWidth: 560,
        height: BAR_HEIGHT,
        alignSelf: 'center',
        padding: [0, 10, 0, 6],
        gap: 4,
        skin: nightPanel(theme),
      },
      [...views, pause],
    ),
    column({ grow: 1, justify: 'center' }, [
      titleHeight > 0 && column({ height: titleHeight, justify: 'center', padding: [0, 76] }, [name]),
      tray(room.width, room.height),
    ]),
  ]);
}
