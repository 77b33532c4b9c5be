import { RUSH_LOOKS } from '../content/looks';
import { childScope } from '../platform/childScope';
import type { Save } from '../save/schema';
import { fetchDecor } from './myCafe/fetchDecor';
import { showRushMenu } from './rush/showRushMenu';
import { decorateHome } from './seasons/decorateHome';
import type { Services } from './Services';

/** All of a save that shows in the room. */
function looksOf({ myCafe, journey }: Save): string {
  return JSON.stringify([myCafe.layouts, myCafe.name, journey.season]);
}

/**
 * The café behind the home screen. It follows an import, a reset, a restore or another tab, any of which may also bring
 * the first decorations, which every mode then needs.
 * @param lend Gives the house café afresh.
 */
export function showHomeRoom(lend: () => Services, home: AbortSignal): void {
  const services = lend();
  const { cafe, cafes, save } = services;
  const scope = childScope(home);
  const looks = looksOf(save.data);
  const showAfresh = (): void => {
    if (scope.signal.aborted) return;
    scope.abort();
    showHomeRoom(lend, home);
  };
  cafe.guests.setCrowd(Object.values(RUSH_LOOKS));
  showRushMenu(services, scope.signal);
  decorateHome(services, scope.signal);
  save.onChange(() => looksOf(save.data) !== looks && showAfresh(), scope.signal);
  if (!cafes.dress) void fetchDecor(services).then(() => cafes.dress && showAfresh());
}
