import type { Cell } from '../../rules/puzzles/board';
import { drop, spanOf } from '../../rules/puzzles/tray/placement';
import { puzzleText } from '../../text/brewing/puzzles';
import type { Language } from '../../text/language';
import { column } from '../kit/boxes';
import { text } from '../kit/text';
import type { Widget } from '../kit/widget';
import type { TrayScene } from './stampTray';
import type { TileFace } from './tileLook';

/** Unseen words that a screen reader speaks whenever they change. */
export function narration(words: string): Widget {
  const pin = { left: 0, right: 0, top: 0 };
  return column({ key: 'narration', pin, passThrough: true, ownSheet: true, twin: { role: 'group', live: true } }, [
    text(words, { size: 12, color: 'transparent' }),
  ]);
}

/** The piece that the keys are on, or where the held one is and what it would do there. */
export function describeTray({ state, grip, target, focus }: TrayScene, language: Language): string {
  const words = puzzleText[language];
  const slot = grip?.slot ?? focus ?? 0;
  const piece = state.hand[slot];
  if (!piece) return '';
  const { rows, columns } = spanOf(piece);
  if (!grip?.cursor) return words.piece(slot + 1, piece.length, columns, rows);
  const lines = target ? drop(state.cells, state.config.size, piece, target).lines : 0;
  const outcome = !target ? words.blocked : lines > 0 ? words.clears(lines) : words.fits;
  return `${words.cell(grip.cursor.row + 1, grip.cursor.column + 1)}: ${outcome}`;
}

export function describeTile(cell: Cell, face: TileFace, isPicked: boolean, language: Language): string {
  const words = puzzleText[language];
  const name = typeof face === 'number' ? words.symbols[face] : words.prizes[face];
  return `${words.cell(cell.row + 1, cell.column + 1)}: ${name}${isPicked ? `, ${words.picked}` : ''}`;
}
