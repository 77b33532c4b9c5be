import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Armchair, Coffee, type IconNode, Lamp, PaintRoller, Sprout, Trophy } from 'lucide';
import { THING_GROUPS, type ThingGroup } from '../../rules/myCafe/types';
import { myCafeText } from '../../text/myCafe/myCafeText';
import { card, column, grid, row } from '../kit/boxes';
import { button } from '../kit/button';
import { isCramped, modal } from '../kit/modal';
import type { Choice } from '../kit/notice';
import { icon, picture } from '../kit/picture';
import { heading, text } from '../kit/text';
import type { Painter, Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { leavesChip } from './roomHud';

export interface Portrait {
  /** Tells one picture from another. */
  readonly id: string;
  readonly paint: Painter;
}

export interface ShopTile {
  readonly key: string;
  readonly name: string;
  readonly portrait: Portrait;
  readonly note: string;
  /** Out of reach for now. */
  readonly isDim?: boolean;
  onPress(): void;
}

export interface ShelvesModel {
  readonly title: string;
  readonly leaves: number;
  readonly tiles: readonly ShopTile[];
  /** Storage has none. */
  readonly tabs?: { readonly chosen: ThingGroup; onChoose(group: ThingGroup): void };
  onClose(): void;
}

const GROUP_ICONS: Readonly<Record<ThingGroup, IconNode>> = {
  plants: Sprout,
  furniture: Armchair,
  lamps: Lamp,
  decor: Coffee,
  finishes: PaintRoller,
  trophies: Trophy,
};

function tile({ key, name, portrait, note, isDim, onPress }: ShopTile, side: number): Widget {
  return button(`${name}, ${note}`, onPress, {
    key,
    row: false,
    gap: 1,
    justify: 'between',
    padding: [6, 3, 9, 3],
    tone: isDim ? 'plain' : 'soft',
    content: () => [
      picture(portrait.id, { width: side, height: side }, portrait.paint),
      text(name, { size: 13, fit: true, textAlign: 'center', silent: true }),
      text(note, { size: 12, color: isDim ? COLORS.muted : COLORS.green, textAlign: 'center', silent: true }),
    ],
  });
}

export function shelvesScreen(viewport: Viewport, { title, leaves, tiles, tabs, onClose }: ShelvesModel): Widget {
  const { language, width, narrow, short } = viewport;
  const words = myCafeText[language];
  const columns = Clamp(Math.floor((width - 60) / 112), 3, 6);
  return modal(viewport, {
    key: tabs ? 'shop' : 'storage',
    title,
    maxWidth: 780,
    height: 640,
    onClose,
    header: column({ row: !short, gap: short ? 0 : 8, align: short ? 'start' : 'center' }, [
      heading(title, { size: short ? 18 : 24 }),
      leavesChip(language, leaves),
    ]),
    tabs:
      tabs &&
      row(
        { gap: 3 },
        THING_GROUPS.map((group) =>
          button(words.groups[group], () => tabs.onChoose(group), {
            key: group,
            flex: 1,
            padding: [0, 2, 3, 2],
            gap: 4,
            selected: group === tabs.chosen,
            content: (color) => [
              icon(GROUP_ICONS[group], { color }),
              width > 860 && !short && text(words.groups[group], { color, size: 12, silent: true }),
            ],
          }),
        ),
      ),
    body: [
      tiles.length === 0 && text(words.emptyStorage, { textAlign: 'center' }),
      grid(
        { key: tabs?.chosen, columns, gap: 6 },
        tiles.map((entry) => tile(entry, short ? 56 : narrow ? 68 : 84)),
      ),
    ],
  });
}

export interface OfferModel {
  readonly name: string;
  readonly portrait: Portrait;
  readonly lines: readonly string[];
  readonly actions: readonly Choice[];
  onClose(): void;
}

export function offerScreen(viewport: Viewport, { name, portrait, lines, actions, onClose }: OfferModel): Widget {
  const side = isCramped(viewport) ? 96 : 160;
  return modal(viewport, {
    key: 'offer',
    title: name,
    maxWidth: 380,
    onClose,
    body: [
      card({ align: 'center', padding: 6 }, [picture(portrait.id, { width: side, height: side }, portrait.paint)]),
      ...lines.map((line) => text(line, { size: 14, textAlign: 'center' })),
    ],
    actions: actions.map(({ label, onPress, ...options }) =>
      button(label, () => onPress?.(), { tone: 'green', minHeight: 50, ...options }),
    ),
  });
}
