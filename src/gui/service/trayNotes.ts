import { Check, Trash2 } from 'lucide';
import { stillNeeded } from '../../rules/service/orders';
import { type Item, PLAYER } from '../../rules/service/state';
import type { Language } from '../../text/language';
import { describeTray } from '../../text/service/describeFloor';
import { floorText } from '../../text/service/floorText';
import { type Drawing, drawing } from '../icons/drawing';
import { row } from '../kit/boxes';
import { icon } from '../kit/picture';
import { text } from '../kit/text';
import type { Child, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { DIRTY_CUP, PLACE_DRAWINGS } from './drawings';
import type { ServiceHudModel } from './HudModel';
import { tableMark } from './tickets';

function drawingOf({ kind }: Item): Drawing {
  return kind === 'dirty'
    ? DIRTY_CUP
    : PLACE_DRAWINGS[kind === 'cup' ? 'cupRack' : kind === 'cake' ? 'cakeCase' : kind];
}

/** Its table and what it still needs; a tick once it needs nothing; or that nobody has ordered it. */
function noteFor({ game, matching }: ServiceHudModel, item: Item, width: number, language: Language): Child[] {
  const table = game.floor.tables[matching.orderOf.get(item)?.party.table ?? -1];
  const needed = stillNeeded(matching, item).map((id) => PLACE_DRAWINGS[id]);
  const isSpare = !table && (item.kind === 'cake' || item.holds.length > 0);
  const shown = table ? needed : isSpare ? [] : [drawingOf(item)];
  const size = Math.min(20, Math.floor((width - (table ? 13 : 4)) / Math.max(1, shown.length)));
  return [
    table &&
      text(tableMark(game, table), {
        size: 15,
        width: 12,
        display: true,
        silent: true,
        color: needed.length > 0 ? COLORS.ink : COLORS.white,
      }),
    isSpare &&
      (width > 76
        ? text(floorText[language].spare, { size: 12, color: COLORS.red, silent: true })
        : icon(Trash2, { size: 16, color: COLORS.red })),
    ...shown.map((known) => drawing(known, size)),
    table && needed.length === 0 && icon(Check, { size: 16, color: COLORS.white }),
  ];
}

/** A label under each place on the tray. */
export function trayNotes(model: ServiceHudModel, language: Language, trayWidth: number): Widget {
  const { game, matching } = model;
  const { traySize } = game.terms;
  const width = Math.floor(trayWidth / traySize) - 3;
  const notes = Array.from({ length: traySize }, (_, index) => {
    const item = game.state.baristas[PLAYER]?.tray[index];
    const isDone = item && matching.orderOf.has(item) && stillNeeded(matching, item).length === 0;
    const skin = item && { fill: isDone ? COLORS.green : COLORS.panel, radius: 12 };
    return row({ width, height: 24, justify: 'center', skin }, item ? noteFor(model, item, width, language) : []);
  });
  const twin = { role: 'img', label: describeTray(game, matching, language) } as const;
  return row({ key: 'trayNotes', width: trayWidth, justify: 'evenly', unhurried: true, twin }, notes);
}
