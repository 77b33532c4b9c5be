import { Trash2 } from 'lucide';
import { shiftText } from '../../text/shift';
import { type Drawing, drawing } from '../icons/drawing';
import { column, grid, panel, row } from '../kit/boxes';
import { button } from '../kit/button';
import { isCramped } from '../kit/modal';
import { BOUNCE } from '../kit/motions';
import { caption, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS, MIN_TOUCH_SIZE } from '../theme';

export interface IngredientButton {
  readonly id: string;
  readonly label: string;
  readonly drawing: Drawing;
  readonly keyLabel: string;
}

export interface IngredientPanelModel {
  readonly items: readonly IngredientButton[];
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
  { width, short, device }: Viewport,
  model: IngredientPanelModel,
  item: IngredientButton,
  rowHeight: number,
): Widget {
  const selected = model.chosen.includes(item.id);
  const compact = short || width < 940;
  const hasKeys = device === 'mouse' || device === 'keyboard';
  return button(item.label, () => model.onToggle(item.id), {
    key: `ingredient:${item.id}`,
    selected,
    instant: true,
    autofocus: item === model.items[0] && device === 'pad',
    keptSheet: `${item.id} ${selected}`,
    motion: selected ? BOUNCE : undefined,
    padding: compact ? [1, 3, 4, 5] : [3, 8, 6, 8],
    justify: 'start',
    gap: compact ? 3 : 8,
    minHeight: compact ? rowHeight : 54,
    content: (color) => [
      drawing(item.drawing, width < 340 ? 20 : compact ? 26 : 34),
      text(item.label, { color, flex: 1, size: compact ? 13 : 15, fit: true, silent: true }),
      hasKeys && keyBadge(item.keyLabel, compact ? { pin: { left: -3, top: -3 } } : { shrink: false }),
    ],
  });
}

/** The line that says what is in the cup. A longer choice takes its room from above, so no button moves. */
export function choiceLine({ language }: Viewport, model: IngredientPanelModel, options: Widget): Widget {
  const choice = model.chosen.map((id) => model.items.find((item) => item.id === id)?.label).join(' + ');
  return caption(choice || shiftText[language].emptyCup, {
    key: 'choice',
    unhurried: true,
    fit: true,
    textAlign: 'center',
    color: choice ? COLORS.green : COLORS.muted,
    ...options,
  });
}

function actions({ narrow, short, device, language }: Viewport, model: IngredientPanelModel): [Widget, Widget] {
  const words = shiftText[language];
  const compact = narrow || short;
  const showsKeys = (device === 'mouse' || device === 'keyboard') && !compact;
  const withKey = (widget: Widget, label: string): Widget =>
    column(widget, [...(widget.children ?? []), showsKeys && keyBadge(label, { pin: { right: 8, top: -8 } })]);
  const action = { instant: true, padding: [4, 4, 7, 4] } as const;
  const empty = { ...action, key: 'empty', icon: Trash2, gap: compact ? 2 : 4, size: compact ? 14 : 15 };
  const serve = { ...action, key: 'serve', tone: 'gold', grow: 1, size: compact ? 18 : 22 } as const;
  return [
    withKey(button(words.empty, model.onEmpty, empty), model.emptyKey),
    withKey(button(words.serve, model.onServe, serve), model.serveKey),
  ];
}

/** For a phone held sideways: two columns under the right thumb, with Serve in the corner. */
export function sideIngredientPanel(viewport: Viewport, model: IngredientPanelModel, height: number): Widget {
  const rows = Math.ceil(model.items.length / 2) + 1;
  const gap = height < 300 ? 3 : 6;
  const rowHeight = Math.max(MIN_TOUCH_SIZE, Math.min(56, Math.floor((height - gap * (rows + 1)) / rows)));
  const [empty, serve] = actions(viewport, model);
  return panel(
    {
      key: 'ingredientPanel',
      apart: true,
      width: Math.round(Math.min(250, Math.max(216, viewport.width * 0.31))),
      gap,
      padding: [gap, 6],
    },
    [
      grid(
        { gap, columns: 2 },
        model.items.map((item) => ingredientButton(viewport, model, item, rowHeight)),
      ),
      row({ gap, height: rowHeight, align: 'stretch', ownSheet: true }, [
        { ...empty, flex: 2 },
        { ...serve, flex: 3 },
      ]),
    ],
  );
}

/** @param room The width that it may take. */
export function ingredientPanel(viewport: Viewport, model: IngredientPanelModel, room = viewport.width): Widget {
  const { narrow } = viewport;
  const cramped = isCramped(viewport);
  const gap = cramped ? 4 : narrow ? 6 : 8;
  return panel(
    {
      key: 'ingredientPanel',
      apart: true,
      width: Math.min(room, model.items.length > 6 ? 1040 : 880),
      alignSelf: 'center',
      gap: gap - 2,
      padding: cramped ? [4, 6, 6, 6] : narrow ? [6, 8, 8, 8] : [8, 12, 12, 12],
    },
    [
      choiceLine(viewport, model, {}),
      row({ gap: gap + 2, align: 'stretch' }, [
        grid(
          { flex: 1, gap, columns: narrow ? 2 : Math.ceil(model.items.length / 2) },
          model.items.map((item) => ingredientButton(viewport, model, item, cramped ? MIN_TOUCH_SIZE : 46)),
        ),
        column(
          { width: narrow ? 80 : viewport.width < 800 ? 110 : 170, gap, ownSheet: true },
          actions(viewport, model),
        ),
      ]),
    ],
  );
}
