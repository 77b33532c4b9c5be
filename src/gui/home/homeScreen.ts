import { Coffee, Infinity as Endless, Map as Route, PiggyBank, Settings, Sprout, Trophy } from 'lucide';
import { commonText } from '../../text/common';
import { homeText } from '../../text/home';
import { drawing } from '../icons/drawing';
import { LOGO } from '../icons/emblems';
import { card, column, grid, row } from '../kit/boxes';
import { button, primaryButton } from '../kit/button';
import { modal } from '../kit/modal';
import { icon } from '../kit/picture';
import { caption, heading, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export type ModeName = keyof (typeof homeText)['ko']['modes'];

export interface HomeModel {
  readonly relaxedClock: boolean;
  /** Such as "WASD". */
  readonly walkKeys: string;
  /** Best scores, each a finished line. */
  readonly records: readonly string[];
  onStart(): void;
  onMode(mode: ModeName): void;
  onSettings(): void;
}

const MODE_ICONS = { survival: PiggyBank, journey: Route, classic: Endless };

export function homeScreen(viewport: Viewport, model: HomeModel): Widget {
  const { language, device, narrow, short } = viewport;
  const [words, common] = [homeText[language], commonText[language]];
  const controls = { touch: words.touchControls, pad: words.padControls, mouse: null, keyboard: null }[device];
  const modeButton = (mode: keyof typeof MODE_ICONS): Widget =>
    button(words.modes[mode], () => model.onMode(mode), {
      key: mode,
      tone: 'soft',
      row: short,
      gap: short ? 7 : 2,
      padding: short ? [4, 6, 7, 6] : [9, 4, 11, 4],
      content: (color) => [
        icon(MODE_ICONS[mode], { color, size: short ? 18 : 24 }),
        text(words.modes[mode], { color, fit: true, silent: true, textAlign: 'center' }),
      ],
    });
  const extras = [
    button(words.modes.practice, () => model.onMode('practice'), { key: 'practice', icon: Sprout }),
    button(common.settings, model.onSettings, { key: 'settings', icon: Settings }),
  ];
  const modes = (['survival', 'journey', 'classic'] as const).map(modeButton);

  return modal(viewport, {
    key: 'home',
    title: common.gameName,
    maxWidth: short ? 680 : 470,
    header: column({ row: short, align: 'center', justify: 'center', gap: short ? 10 : 0 }, [
      drawing(LOGO, short ? 52 : narrow ? 72 : 88),
      heading(common.gameName, { size: narrow || short ? 42 : 52, fit: true, textAlign: 'center' }),
    ]),
    body: [
      text(words.pitch(model.relaxedClock), { textAlign: 'center', size: narrow ? 15 : 16 }),
      card({ padding: [8, 12] }, [caption(controls ?? words.keyControls(model.walkKeys), { textAlign: 'center' })]),
    ],
    actions: [
      primaryButton(words.start, model.onStart, { key: 'start', icon: Coffee, size: 24, minHeight: short ? 54 : 62 }),
      grid({ columns: short ? 5 : 3, gap: 8 }, short ? [...modes, ...extras] : modes),
      !short && grid({ columns: 2, gap: 8 }, extras),
      model.records.length > 0 &&
        row(
          { justify: 'center', wrap: true, gap: 4 },
          model.records.map((record) =>
            row({ gap: 4, padding: [0, 6] }, [
              icon(Trophy, { size: 15, color: COLORS.goldText }),
              caption(record, { color: COLORS.goldText }),
            ]),
          ),
        ),
    ],
  });
}
