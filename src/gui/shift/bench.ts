import { Trash2 } from 'lucide';
import { shiftText } from '../../text/shift';
import { type Drawing, drawing } from '../icons/drawing';
import { column, grid, panel, row } from '../kit/boxes';
import { button } from '../kit/button';
import { BOUNCE } from '../kit/motions';
import { caption, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export interface BenchItem {
  readonly id: string;
  readonly label: string;
  readonly drawing: Drawing;
  readonly keyLabel: string;
}

export interface BenchModel {
  readonly items: readonly BenchItem[];
  /** Ids, in the order they were chosen. */
  readonly chosen: readonly string[];
  readonly serveKey: string;
  readonly emptyKey: string;
  onToggle(id: string): void;
  onEmpty(): void;
  onServe(): void;
}

function keyBadge(label: string, options: Widget): Widget {
  const skin = { fill: COLORS.cream, radius: 6, border: COLORS.line, borderWidth: 1 };
  return text(label, {
    size: 12,
    color: COLORS.ink,
    textAlign: 'center',
    silent: true,
    minWidth: 18,
    padding: [1, 4],
    skin,
    ...options,
  });
}

function ingredientButton(
  { narrow, short, device }: Viewport,
  model: BenchModel,
  item: BenchItem,
  first: boolean,
): Widget {
  const selected = model.chosen.includes(item.id);
  const compact = narrow || short;
  const hasKeys = device === 'mouse' || device === 'keyboard';
  return button(item.label, () => model.onToggle(item.id), {
    key: `ingredient:${item.id}`,
    selected,
    instant: true,
    autofocus: first && device === 'pad',
    ownSheet: true,
    motion: selected ? BOUNCE : undefined,
    padding: narrow ? [2, 5, 5, 6] : [3, 8, 6, 8],
    justify: 'start',
    gap: compact ? 4 : 8,
    minHeight: compact ? 46 : 54,
    content: (color) => [
      drawing(item.drawing, compact ? 26 : 34),
      text(item.label, { color, flex: 1, size: compact ? 13 : 15, fit: true, silent: true }),
      hasKeys && keyBadge(item.keyLabel, narrow ? { pin: { left: -3, top: -3 } } : { shrink: false }),
    ],
  });
}

export function bench(viewport: Viewport, model: BenchModel): Widget {
  const { narrow, short, device, language } = viewport;
  const words = shiftText[language];
  const gap = narrow || short ? 6 : 8;
  const showsKeys = (device === 'mouse' || device === 'keyboard') && !narrow && !short;
  const choice = model.chosen.map((id) => model.items.find((item) => item.id === id)?.label).join(' + ');
  const hint = (label: string): Widget[] => (showsKeys ? [keyBadge(label, { pin: { right: 8, top: -8 } })] : []);
  const withHint = (widget: Widget, label: string): Widget =>
    column(widget, [...(widget.children ?? []), ...hint(label)]);
  const action = { instant: true, padding: [4, 4, 7, 4] } as const;

  return panel(
    {
      key: 'bench',
      width: '100%',
      maxWidth: model.items.length > 6 ? 1040 : 880,
      alignSelf: 'center',
      gap: gap - 2,
      padding: narrow || short ? [6, 8, 8, 8] : [8, 12, 12, 12],
    },
    [
      caption(choice || words.emptyCup, {
        ownSheet: true,
        fit: true,
        textAlign: 'center',
        color: choice ? COLORS.green : COLORS.muted,
      }),
      row({ gap: gap + 2, align: 'stretch' }, [
        grid(
          { flex: 1, gap, columns: narrow ? 2 : Math.ceil(model.items.length / 2) },
          model.items.map((item, index) => ingredientButton(viewport, model, item, index === 0)),
        ),
        column({ width: narrow ? 88 : short ? 130 : 170, gap, ownSheet: true }, [
          withHint(
            button(words.empty, model.onEmpty, {
              ...action,
              key: 'empty',
              icon: Trash2,
              gap: 4,
              size: narrow ? 14 : 15,
              minHeight: narrow ? 46 : 44,
            }),
            model.emptyKey,
          ),
          withHint(
            button(words.serve, model.onServe, {
              ...action,
              key: 'serve',
              tone: 'gold',
              grow: 1,
              size: narrow ? 18 : 22,
            }),
            model.serveKey,
          ),
        ]),
      ]),
    ],
  );
}
