import type { RepairedSave } from '../../save/repairSave';
import { emptySave, type Save } from '../../save/schema';
import type { AsideReason } from '../../save/SetAside';
import { commonText } from '../../text/common';
import type { Language } from '../../text/language';
import { savesText } from '../../text/saves';
import { settingsText } from '../../text/settings';
import type { Exits, Services } from '../Services';
import { showNotice } from '../showNotice';
import { describeRepairs, describeSave } from './describeSave';

export type SaveServices = Pick<Services, 'gui' | 'effects' | 'save'>;
export type SaveExits = Pick<Exits, 'signal' | 'goHome'>;

interface Offer {
  readonly reason: AsideReason;
  wording(language: Language): Readonly<Record<'title' | 'question' | 'confirm' | 'done', string>>;
  /** Once the new save is in storage. */
  onSaved?(): void;
}

/** The mode that was open holds progress from the old save, so it ends first. */
function replaceSave({ save }: SaveServices, { goHome }: SaveExits, replacement: Save, reason: AsideReason): void {
  goHome();
  save.replace(replacement, reason);
}

async function runWarning({ campaign: { run } }: Save): Promise<(language: Language) => string[]> {
  if (!run) return () => [];
  const survival = await import(/* webpackChunkName: "survival" */ '../survival/findSavedRunFault').catch(() => null);
  const fault = survival?.findSavedRunFault(run);
  if (fault === undefined) return (language) => [savesText[language].uncheckedRun];
  return (language) => (fault === null ? [] : [savesText[language].brokenRun(fault)]);
}

/** Shows what a save holds and what is wrong with it, before it takes the present one's place. */
export async function offerToReplace(
  services: SaveServices,
  exits: SaveExits,
  read: RepairedSave,
  offer: Offer,
): Promise<void> {
  const { gui, effects, save } = services;
  const runWarningIn = await runWarning(read.save);
  const onPress = (): void => {
    replaceSave(services, exits, read.save, offer.reason);
    const { language } = gui.viewport;
    if (save.status !== 'saving') return effects.toast(savesText[language].importedUnsaved, 'bad');
    offer.onSaved?.();
    effects.toast(offer.wording(language).done, 'good');
  };
  showNotice(
    gui,
    (language) => {
      const { title, question, confirm } = offer.wording(language);
      const repairs = describeRepairs(read.repaired ?? [], read.save, language).join(', ');
      return {
        title,
        message: question,
        details: describeSave(read.save, language),
        warnings: [...runWarningIn(language), ...(repairs ? [savesText[language].willReset(repairs)] : [])],
        choices: [
          { label: commonText[language].cancel, tone: 'plain' },
          { label: confirm, tone: 'green', onPress },
        ],
      };
    },
    exits,
  );
}

export function resetSave(services: SaveServices, exits: SaveExits): void {
  const onPress = (): void =>
    replaceSave(services, exits, { ...emptySave(), settings: services.save.data.settings }, 'reset');
  showNotice(
    services.gui,
    (language) => ({
      title: settingsText[language].resetSave,
      message: savesText[language].resetQuestion,
      choices: [
        { label: commonText[language].cancel },
        { label: savesText[language].resetConfirm, tone: 'danger', onPress },
      ],
    }),
    exits,
  );
}
