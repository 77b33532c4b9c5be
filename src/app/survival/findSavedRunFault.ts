import { MENU } from '../../content/survival/menu';
import { findRunFault } from '../../rules/survival/findRunFault';
import type { Run } from '../../rules/survival/types';

/** For the importer, which would otherwise bring all of Survival's content into the first download. */
export function findSavedRunFault(run: Run): string | null {
  return findRunFault(MENU, run);
}
