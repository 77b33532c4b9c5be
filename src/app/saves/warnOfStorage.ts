import { storageRisk } from '../../platform/storageRisk';
import { commonText } from '../../text/common';
import { savesText } from '../../text/saves';
import { settingsText } from '../../text/settings';
import type { Services } from '../Services';
import { showNotice } from '../showNotice';
import { progressIn } from './describeSave';
import { exportSave } from './saveFiles';

export function openInOwnTab(): void {
  open(location.href, '_blank', 'noopener');
}

/** Says once, when there is something to lose, that this browser may erase it. The Save tab goes on saying so. */
export function warnOfStorage(
  { gui, save, preferences }: Pick<Services, 'gui' | 'save' | 'preferences'>,
  signal: AbortSignal,
): void {
  const risk = storageRisk();
  if (!risk || save.data.settings.warnedOfStorage || progressIn(save.data, 'en').length === 0) return;
  preferences.change({ warnedOfStorage: true });
  showNotice(
    gui,
    (language) => ({
      title: savesText[language].riskTitle,
      message: savesText[language].risks[risk],
      choices: [
        { label: commonText[language].ok },
        { label: settingsText[language].exportSave, onPress: () => exportSave(save) },
        ...(risk === 'framed' ? [{ label: savesText[language].openInTab, onPress: openInOwnTab }] : []),
      ],
    }),
    { signal },
  );
}
