import { RUSH_MENU } from '../../content/rush';
import { formatWon } from '../../text/formats';
import { DRINK_NAMES, rushText } from '../../text/rush';
import { showMenuBoard } from '../showMenuBoard';
import type { Services } from '../Services';

export function showRushMenu(services: Pick<Services, 'cafe' | 'save' | 'preferences'>, signal: AbortSignal): void {
  showMenuBoard(
    services,
    (language) => ({
      title: rushText[language].menuTitle,
      lines: RUSH_MENU.map(({ id, price }) => ({ name: DRINK_NAMES[id][language], price: formatWon(price) })),
    }),
    signal,
  );
}
