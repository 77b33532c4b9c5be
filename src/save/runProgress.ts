import type { Phase } from '../rules/survival/types';
import { type JsonObject, valueAt } from './json';

const AFTER_CLOSING: readonly unknown[] = ['accounts', 'payment', 'victory', 'shop'] satisfies Phase[];

function listAt(save: JsonObject, path: string): readonly JsonObject[] {
  const list = valueAt(save, `campaign.run.${path}`);
  return Array.isArray(list) ? list : [];
}

/** The first entry is the starting cash. */
function daysClosed(save: JsonObject): number {
  return listAt(save, 'closings').length - 1;
}

function dayOf(save: JsonObject): number {
  return Math.max(1, daysClosed(save) + (AFTER_CLOSING.includes(valueAt(save, 'campaign.run.phase')) ? 0 : 1));
}

function phaseOf(save: JsonObject): Phase {
  return valueAt(save, 'campaign.run.day') === daysClosed(save) ? 'accounts' : 'morning';
}

function paymentsMade(save: JsonObject): number {
  return listAt(save, 'loan.payments').filter((payment) => Number(payment?.day) < dayOf(save)).length;
}

/** How far a run has got has no default, but can be told from its books. Each reads a save that may be unsound. */
export const RUN_PROGRESS = { day: dayOf, phase: phaseOf, 'loan.made': paymentsMade };
