import { OFFERINGS } from '../../content/myCafe/things';
import type { LeafNote } from '../../gui/myCafe/leavesLine';
import { MERIT_PAY } from '../../rules/myCafe/leaves';
import { nextPurchase } from '../../rules/myCafe/shop';
import type { SaveStore } from '../../save/SaveStore';
import type { Save } from '../../save/schema';
import { leavesEverEarned, leavesInHand } from './progress';

function leafNoteOf(save: Save, gain: number): LeafNote {
  const inHand = leavesInHand(save);
  return { gain, inHand, next: nextPurchase(OFFERINGS, save.myCafe, inHand) };
}

/**
 * Pays for play, and lets the plants grow by a shift.
 * @param before The save as it was before the play set any record, so that new stars and medals are told too.
 */
export function payLeaves(save: SaveStore, leaves: number, before = save.data): LeafNote {
  const { myCafe } = save.data;
  if (leaves > 0) save.update({ myCafe: { ...myCafe, earned: myCafe.earned + leaves, shifts: myCafe.shifts + 1 } });
  return leafNoteOf(save.data, Math.max(0, leavesEverEarned(save.data) - leavesEverEarned(before)));
}

/** For a cup of Survival that has been booked. It has been paid through the campaign's own records. */
export function cupLeafNote(save: Save, isPerfect: boolean, isNewRecipe: boolean): LeafNote {
  return leafNoteOf(
    save,
    MERIT_PAY.cups + (isPerfect ? MERIT_PAY.perfectCups : 0) + (isNewRecipe ? MERIT_PAY.recipes : 0),
  );
}
