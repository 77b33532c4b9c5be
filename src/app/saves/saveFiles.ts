import { decodeText } from '../../common/decodeText';
import { chooseFile, downloadText } from '../../platform/files';
import { MAX_SAVE_BYTES, parseSave, type SaveFault } from '../../save/parseSave';
import type { RepairedSave } from '../../save/repairSave';
import type { SaveStore } from '../../save/SaveStore';
import { commonText } from '../../text/common';
import type { Language } from '../../text/language';
import { savesText } from '../../text/saves';
import { settingsText } from '../../text/settings';
import { showNotice } from '../showNotice';
import { offerToReplace, type SaveExits, type SaveServices } from './replaceSave';

export const SAVE_FILE = 'green-cup-cafe-save.json';

type FileFault = SaveFault | { readonly kind: 'unreadable' };

function causeOf(fault: FileFault, language: Language): string {
  const words = savesText[language];
  return fault.kind === 'newer' ? words.newerFile(fault.version) : words.faults[fault.kind];
}

async function readSaveFile(file: File): Promise<RepairedSave | { fault: FileFault }> {
  if (file.size > MAX_SAVE_BYTES) return { fault: { kind: 'tooLarge' } };
  try {
    return parseSave(decodeText(new Uint8Array(await file.arrayBuffer())), 'file');
  } catch (error) {
    return { fault: { kind: error instanceof TypeError ? 'notASave' : 'unreadable' } };
  }
}

export function exportSave(save: SaveStore): void {
  downloadText(SAVE_FILE, JSON.stringify(save.data, null, 2));
}

export async function importFile(services: SaveServices, exits: SaveExits, file: File): Promise<void> {
  const read = await readSaveFile(file);
  if ('save' in read) {
    return offerToReplace(services, exits, read, {
      reason: 'import',
      wording: (language) => {
        const { importQuestion, importConfirm, imported } = savesText[language];
        const title = settingsText[language].importSave;
        return { title, question: importQuestion(file.name), confirm: importConfirm, done: imported };
      },
    });
  }
  showNotice(
    services.gui,
    (language) => ({
      title: savesText[language].importFailed,
      message: `${causeOf(read.fault, language)} ${savesText[language].untouched}`,
      choices: [{ label: commonText[language].ok }],
    }),
    exits,
  );
}

export function importSave(services: SaveServices, exits: SaveExits): void {
  chooseFile('.json,application/json', (file) => void importFile(services, exits, file));
}
