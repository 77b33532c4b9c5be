import { MENU } from '../../content/survival/menu';
import type { Difficulty } from '../../rules/survival/difficulties';
import { NEW_CAMPAIGN, newRun } from '../../rules/survival/newRun';
import { CUSTOMERS_PER_DAY, type Campaign, type Run } from '../../rules/survival/types';
import { emptySave, type Save } from '../../save/schema';
import { SURVIVAL_BOTS } from '../balance/survivalBots';
import { playRun } from '../balance/survivalRun';

/** @param assist Skips the minigames. */
export function saveOf(campaign: Campaign, assist = true): Save {
  const save = emptySave();
  return { ...save, settings: { ...save.settings, minigameAssist: assist }, campaign };
}

/** The first moment of a bot's run at which `isWanted` holds. */
export function campaignWhen(
  isWanted: (run: Run) => boolean,
  {
    bot = 'expert',
    difficulty = 'normal',
    seed = 1,
  }: { bot?: keyof typeof SURVIVAL_BOTS; difficulty?: Difficulty; seed?: number } = {},
): Campaign {
  const moments: Campaign[] = [];
  playRun(MENU, SURVIVAL_BOTS[bot], difficulty, seed, (_before, _command, after) => moments.push(after));
  const moment = moments.find(({ run }) => run && isWanted(run));
  if (!moment) throw new RangeError(`The ${bot} bot's run with seed ${seed} has no such moment.`);
  return moment;
}

/** A save with the minigames on, and a customer at the counter who wants this recipe by the book. */
export function campaignSave({ equipment, wants }: { equipment: readonly string[]; wants: string }): Save {
  const order = MENU.content.customers
    .map(({ id, lines }) => ({
      customer: id,
      line: lines.findIndex(({ want }) => want.policy === 'exact' && want.recipe === wants && !want.iced),
    }))
    .find(({ line }) => line >= 0);
  if (!order) throw new RangeError(`Nobody orders "${wants}".`);
  const orders = Array.from({ length: CUSTOMERS_PER_DAY }, () => order);
  return saveOf(
    { ...NEW_CAMPAIGN, run: { ...newRun(MENU, 'easy', 1, {}), phase: 'choosing', equipment, orders } },
    false,
  );
}
