import { RUSH_MENU } from '../../content/rush';
import { formatWon } from '../../text/formats';
import { DRINK_NAMES, rushText } from '../../text/rush';
import { letterMenuBoard } from '../letterMenuBoard';
import type { Parts } from '../Parts';

export function letterRushMenu(parts: Pick<Parts, 'cafe' | 'save' | 'preferences'>, signal: AbortSignal): void {
  letterMenuBoard(
    parts,
    (language) => ({
      title: rushText[language].menuTitle,
      lines: RUSH_MENU.map(({ id, price }) => ({ name: DRINK_NAMES[id][language], price: formatWon(price) })),
    }),
    signal,
  );
}
