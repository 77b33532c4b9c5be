import * as v from 'valibot';
import { brewingSection } from './sections/brewing';
import { campaignSection } from './sections/campaign';
import { journeySection } from './sections/journey';
import { rushSection } from './sections/rush';
import { settingsSection } from './sections/settings';

export const SAVE_VERSION = 1;

/** Every section has a default, so a new section or an optional field needs no new version. */
export const saveSchema = v.object({
  version: v.literal(SAVE_VERSION),
  settings: settingsSection,
  rush: rushSection,
  campaign: campaignSection,
  journey: journeySection,
  brewing: brewingSection,
});
export type Save = v.InferOutput<typeof saveSchema>;

export function emptySave(): Save {
  return v.parse(saveSchema, { version: SAVE_VERSION });
}
