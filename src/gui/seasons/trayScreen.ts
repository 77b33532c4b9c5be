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
const BAR_HEIGHT = 68;
const TITLE_HEIGHT = 48;
/** For the tutorial's button, which would otherwise lie on the hand. */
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
    return row({ padding: [10, SKIP_ROOM, 10, 8], gap: 10, justify: 'center' }, [
      column({ ...BAR, width: 132, gap: 14, padding: 10, skin: nightPanel(theme) }, [
        name,
        ...views.map((view) => ({ ...view, flex: undefined })),
        { ...pause, alignSelf: 'center' },
      ]),
      tray(width - 150 - SKIP_ROOM, height - 20),
    ]);
  }
  const room = {
    width: Math.min(MAX_TRAY.width, width - 20),
    height: Math.min(MAX_TRAY.height, height - BAR_HEIGHT - TITLE_HEIGHT - 36),
  };
  return column({ padding: 10 }, [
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
      column({ height: TITLE_HEIGHT, justify: 'center', padding: [0, 80] }, [name]),
      tray(room.width, room.height),
    ]),
  ]);
}
