import { Hourglass } from 'lucide';
import { isInPlay } from '../../rules/service/decideUse';
import type { Game } from '../../rules/service/Game';
import type { Place, TablePlace } from '../../rules/service/ServiceFloor';
import { isWaiting, LOW_PATIENCE, mostImpatient, type Party, partyAt } from '../../rules/service/state';
import type { Language } from '../../text/language';
import { describeTable } from '../../text/service/describeFloor';
import { dishName } from '../../text/service/dishText';
import { floorText } from '../../text/service/floorText';
import { type Drawing, drawing } from '../icons/drawing';
import { column, grid, row } from '../kit/boxes';
import { button } from '../kit/button';
import { icon } from '../kit/picture';
import { text } from '../kit/text';
import type { Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { stopBadge } from './dock';
import { DIRTY_CUP, dishDrawing, PLACE_DRAWINGS, RAISED_HAND } from './drawings';
import { isNeeded, type ServiceHudModel, takesFocus } from './HudModel';

export interface TicketSize {
  readonly columns: number;
  readonly width: number;
  /** With room, each dish is named and its recipe shown. */
  readonly isSpelledOut: boolean;
}

export function tablesInPlay(game: Game): TablePlace[] {
  return game.floor.tables.filter((table) => isInPlay(game, table));
}

export function tableMark({ floor }: Game, { index }: Place): string {
  return index === floor.counter.index ? 'T' : String(index + 1);
}

/** What a table shows on its ticket and in its bubble. Nothing, if it needs nothing. */
export function drawingsOf({ state }: Game, { index }: Place): Drawing[] {
  const party = partyAt(state, index);
  if (!party) return state.tables[index]?.length ? [DIRTY_CUP] : [];
  return party.phase === 'calling' ? [RAISED_HAND] : party.phase === 'waiting' ? party.owed.map(dishDrawing) : [];
}

function orderLines({ game }: ServiceHudModel, party: Party, language: Language, color: string): Widget[] {
  return [...new Set(party.owed)].map((id) => {
    const count = party.owed.filter((other) => other === id).length;
    const recipe = game.terms.menu.get(id)?.recipe ?? [];
    return row({ gap: 4 }, [
      drawing(dishDrawing(id), 28),
      column({ flex: 1 }, [
        text(dishName(id, language), { size: 13, color, fit: true, silent: true }),
        row({ gap: 2 }, [
          ...recipe.map((part) => drawing(PLACE_DRAWINGS[part], 16)),
          count > 1 && text(`×${count}`, { size: 14, color, silent: true, margin: [0, 0, 0, 4] }),
        ]),
      ]),
    ]);
  });
}

function ticket(
  model: ServiceHudModel,
  table: TablePlace,
  language: Language,
  { width, isSpelledOut }: TicketSize,
): Widget {
  const { game } = model;
  const [words, party, drawings] = [floorText[language], partyAt(game.state, table.index), drawingsOf(game, table)];
  const vacancy = game.floor.isRainedOff(table, game.terms) ? 'rainedOff' : 'empty';
  const state = party && party.phase !== 'door' ? party.phase : drawings.length > 0 ? 'dirty' : vacancy;
  const needed = isNeeded(model, table);
  const isLow = party !== undefined && isWaiting(party) && party.patience < LOW_PATIENCE;
  const isLongest = party === mostImpatient(game.state) && (isLow || game.state.parties.filter(isWaiting).length > 1);
  const isTight = width < 96;
  // Too many for one line go on two.
  const perLine = width - 26 < 20 * drawings.length ? Math.ceil(drawings.length / 2) : drawings.length;
  const size = Math.min(perLine < drawings.length ? 16 : 28, Math.floor((width - 26) / Math.max(1, perLine)));
  const hasNote = state !== 'waiting' && (!isTight || (drawings.length === 0 && width > 74));
  return button(describeTable(game, table, needed, language), () => model.onGo(table), {
    ...{ key: table.id, justify: 'start', gap: 3, padding: [2, 3, 9, 6], minHeight: 46, instant: true },
    tone: needed ? 'gold' : drawings.length > 0 ? 'plain' : 'soft',
    skin: { radius: 12, ...(isLow && { border: COLORS.red, borderWidth: 2 }) },
    autofocus: takesFocus(model, table),
    content: (color) => [
      column({ width: 14, align: 'center' }, [
        text(tableMark(game, table), {
          size: 17,
          display: true,
          color: drawings.length > 0 ? color : COLORS.muted,
          silent: true,
        }),
        party && isLongest && icon(Hourglass, { size: 12, color: isLow ? COLORS.red : color, margin: [-2, 0, 0, 0] }),
      ]),
      party && state === 'waiting' && isSpelledOut
        ? column({ flex: 1, gap: 2, padding: [3, 0] }, orderLines(model, party, language, color))
        : row({ flex: 1, wrap: !hasNote, gap: hasNote ? 3 : 0, justify: 'center' }, [
            ...drawings.map((known) => drawing(known, hasNote && width < 110 ? 18 : size)),
            hasNote &&
              text(words.states[state], { size: 12, color: drawings.length > 0 ? color : COLORS.muted, silent: true }),
          ]),
      stopBadge(model, table),
    ],
  });
}

/** A button for each table, always in the same place, which shows what it needs. */
export function tickets(model: ServiceHudModel, language: Language, size: TicketSize, options: Widget = {}): Widget {
  const all = tablesInPlay(model.game).map((table) => ticket(model, table, language, size));
  const rail = { key: 'tickets', gap: 4, unhurried: true, ...options };
  if (!size.isSpelledOut) return grid({ ...rail, columns: size.columns }, all);
  return row(
    { ...rail, align: 'start' },
    all.map((one) => ({ ...one, width: size.width, apart: true, unhurried: true })),
  );
}
