import { chooseFile, downloadText } from '../../platform/files';
import { MAX_SAVE_BYTES, parseSave, type SaveFault } from '../../save/parseSave';
import type { SaveStore } from '../../save/SaveStore';
import { emptySave, type Save } from '../../save/schema';
import { commonText } from '../../text/common';
import type { Language } from '../../text/language';
import { savesText } from '../../text/saves';
import { settingsText } from '../../text/settings';
import type { Exits, Parts } from '../Parts';
import { showNotice } from '../showNotice';

type FileParts = Pick<Parts, 'gui' | 'effects' | 'save'>;
type FileExits = Pick<Exits, 'signal' | 'goHome'>;
type FileFault = SaveFault | { readonly kind: 'unreadable' };

function causeOf(fault: FileFault, language: Language): string {
  const words = savesText[language];
  if (fault.kind === 'newer') return words.newerFile(fault.version);
  return fault.kind === 'badField' ? words.badField(fault.field) : words.faults[fault.kind];
}

async function readSaveFile(file: File): Promise<{ save: Save } | { fault: FileFault }> {
  if (file.size > MAX_SAVE_BYTES) return { fault: { kind: 'tooLarge' } };
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    // Notepad's "Unicode" and PowerShell's ">" write UTF-16, behind this mark.
    return parseSave(new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch {
    return { fault: { kind: 'unreadable' } };
  }
}

/** The mode that was open holds progress from the old save, so it ends first. */
function replaceSave({ save }: FileParts, { goHome }: FileExits, replacement: Save): void {
  goHome();
  save.update(replacement);
}

export function exportSave(save: SaveStore): void {
  downloadText('green-cup-cafe-save.json', JSON.stringify(save.data, null, 2));
}

export function importSave(parts: FileParts, exits: FileExits): void {
  const { gui, effects } = parts;
  chooseFile('.json,application/json', async (file) => {
    const read = await readSaveFile(file);
    showNotice(
      gui,
      (language) => {
        const [words, common] = [savesText[language], commonText[language]];
        if ('fault' in read) {
          const message = `${causeOf(read.fault, language)} ${words.untouched}`;
          return { title: words.importFailed, message, choices: [{ label: common.ok }] };
        }
        const onPress = (): void => {
          replaceSave(parts, exits, read.save);
          const { imported, importedUnsaved } = savesText[gui.viewport.language];
          if (parts.save.status === 'saving') effects.toast(imported, 'good');
          else effects.toast(importedUnsaved, 'bad');
        };
        return {
          title: settingsText[language].importSave,
          message: words.importQuestion(file.name),
          choices: [
            { label: common.cancel, tone: 'plain' },
            { label: words.importConfirm, tone: 'green', onPress },
          ],
        };
      },
      exits,
    );
  });
}

export function resetSave(parts: FileParts, exits: FileExits): void {
  const onPress = (): void => replaceSave(parts, exits, { ...emptySave(), settings: parts.save.data.settings });
  showNotice(
    parts.gui,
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
