import { campaignWhen, saveOf } from './campaignSave';
import { saveAtStage } from './journeyMoves';

/** A player near the end of a run and of a season, with the minigames on. */
export function lateSave(): object {
  const campaign = campaignWhen(({ loan, phase }) => loan.made === loan.payments.length - 1 && phase === 'choosing');
  return { ...saveOf(campaign, false), ...saveAtStage('first-bloom', 59), rush: { best: 1200 } };
}
