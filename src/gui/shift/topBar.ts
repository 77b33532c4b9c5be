import { type IconNode, Pause, Timer } from 'lucide';
import { commonText } from '../../text/common';
import { column, meter, panel, row } from '../kit/boxes';
import { iconButton } from '../kit/button';
import { tween } from '../kit/motions';
import { icon } from '../kit/picture';
import { caption, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export interface Stat {
  readonly text: string;
  readonly icon: IconNode;
  /** Draws a bar under it, from 0 to 1. */
  readonly progress?: number;
  /** What a full bar stands for. */
  readonly goal?: string;
}

export interface TopBarModel {
  readonly stats: readonly Stat[];
  readonly clock: string;
  readonly urgent: boolean;
  onPause(): void;
}

const NARROWEST_WITH_ICONS = 374;
const NARROWEST_IN_ONE_LINE = 780;
/** In less room the goal goes under the clock. */
const NARROWEST_WITH_GOAL = 1000;
const HEARTBEAT = tween(350, (t) => ({ scale: 1 + 0.3 * (1 - t) ** 2 }));

function statView({ text: words, icon: shape, progress, goal }: Stat, width: number, compact: boolean): Widget {
  return row({ gap: compact ? 4 : 6 }, [
    width >= NARROWEST_WITH_ICONS && icon(shape, { size: compact ? 15 : 20, color: COLORS.leaf }),
    column({ gap: 1, shrink: true }, [
      row({ gap: 8 }, [
        text(words, { size: compact ? 13 : 17, fit: true }),
        goal !== undefined && width >= NARROWEST_WITH_GOAL && caption(goal, { size: 12, shrink: false }),
      ]),
      progress !== undefined &&
        meter(progress, { height: compact ? 3 : 4, color: progress >= 1 ? COLORS.gold : COLORS.leaf }),
    ]),
  ]);
}

function clockView({ clock, urgent }: TopBarModel, compact: boolean): Widget {
  const color = urgent ? COLORS.white : COLORS.red;
  const look: Widget = urgent
    ? { key: clock, skin: { fill: COLORS.red, radius: 12 }, motion: HEARTBEAT }
    : { unhurried: true };
  return row({ width: compact ? 76 : 122, height: 40, gap: 5, justify: 'center', ...look }, [
    !compact && icon(Timer, { color, size: 22 }),
    text(clock, {
      color,
      display: true,
      size: compact ? 24 : 28,
      width: compact ? 68 : 80,
      textAlign: 'center',
      fit: true,
    }),
  ]);
}

/** @param width The room that it has. */
export function topBar({ language, short }: Viewport, model: TopBarModel, width: number): Widget {
  const narrow = short || width < NARROWEST_IN_ONE_LINE;
  const stats = model.stats.map((stat) => statView(stat, width, narrow));
  const goal = width < NARROWEST_WITH_GOAL ? model.stats[0]?.goal : undefined;
  const pairs = [stats.filter((_, index) => index % 2 === 0), stats.filter((_, index) => index % 2 === 1)];
  return panel(
    { key: 'topBar', row: true, align: 'center', gap: narrow ? 2 : 8, padding: narrow ? [3, 3, 3, 10] : [4, 5, 4, 18] },
    [
      narrow
        ? row(
            { flex: 1, gap: 8, unhurried: true },
            pairs.map((pair) => column({ grow: 1, gap: 2 }, pair)),
          )
        : row({ flex: 1, gap: width < 900 ? 14 : 30, unhurried: true }, stats),
      column({}, [
        { ...clockView(model, narrow), height: goal ? (narrow ? 32 : 38) : 40 },
        goal !== undefined && caption(goal, { size: 12, textAlign: 'center' }),
      ]),
      iconButton(Pause, commonText[language].pause, model.onPause, { key: 'pause' }),
    ],
  );
}
