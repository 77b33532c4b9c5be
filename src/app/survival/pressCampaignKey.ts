import { openCategories, shelfOf } from '../../gui/survival/counter/cupBuilder';
import type { Page } from '../../gui/survival/Page';
import type { KeyPress } from '../../platform/input/events';
import type { Run } from '../../rules/survival/types';
import type { Settings } from '../../save/sections/settings';

const CATEGORY_STEPS: Readonly<Record<string, number>> = { KeyQ: -1, KeyE: 1, PadLB: -1, PadRB: 1 };

function choosingAction(page: Page, run: Run, code: string): (() => void) | null {
  const { category } = page.browsing;
  const shelved = shelfOf(category)[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
  if (shelved) return () => page.send({ type: 'add', ingredient: shelved.id });
  const step = CATEGORY_STEPS[code];
  const categories = openCategories(run);
  if (step)
    return () =>
      page.browse({ category: categories.at((categories.indexOf(category) + step) % categories.length) ?? category });
  const last = run.visit.cup.at(-1);
  if (code === 'Backspace' && last) return () => page.send({ type: 'remove', ingredient: last });
  if (code === 'KeyM' || code === 'PadX') return () => page.send({ type: 'confirm' });
  if (code === 'KeyH') return () => page.send({ type: 'hint' });
  return code === 'KeyB' || code === 'PadY' ? () => page.browse({ overlay: 'book' }) : null;
}

/** The shortcuts. Each also has a button, which the arrow keys reach. @returns Whether the key was used. */
export function pressCampaignKey(page: Page, run: Run | null, keys: Settings['keys'], key: KeyPress): boolean {
  const { inLobby, overlay } = page.browsing;
  if (!key.down || key.repeat || !run || run.phase === 'ended' || inLobby || overlay) return false;
  const pause = (): void => page.browse({ overlay: 'pause' });
  const action = ['Escape', 'PadStart', keys.pause].includes(key.code)
    ? pause
    : run.phase === 'choosing' && choosingAction(page, run, key.code);
  if (action) action();
  return Boolean(action);
}
