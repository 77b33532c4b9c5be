import { Download, ExternalLink, Trash2, Upload } from 'lucide';
import { card } from '../../gui/kit/boxes';
import { button } from '../../gui/kit/button';
import { caption, heading, text } from '../../gui/kit/text';
import type { Child } from '../../gui/kit/widget';
import { COLORS } from '../../gui/theme';
import { asideCard } from '../../gui/settings/asideCard';
import { downloadText } from '../../platform/files';
import { storageRisk } from '../../platform/storageRisk';
import { parseSave } from '../../save/parseSave';
import type { RepairedSave } from '../../save/repairSave';
import type { AsideSave } from '../../save/SetAside';
import { formatMoment } from '../../text/formats';
import type { Language } from '../../text/language';
import { savesText } from '../../text/saves';
import { settingsText } from '../../text/settings';
import { describeSave } from './describeSave';
import { offerToReplace, resetSave, type SaveExits, type SaveServices } from './replaceSave';
import { exportSave, importSave, SAVE_FILE } from './saveFiles';
import { openInOwnTab } from './warnOfStorage';

function restore(services: SaveServices, exits: SaveExits, aside: AsideSave, read: RepairedSave): void {
  void offerToReplace(services, exits, read, {
    reason: 'restore',
    wording: (language) => {
      const { asideReasons, restoreQuestion, restoreAside, restored } = savesText[language];
      return { title: asideReasons[aside.reason], question: restoreQuestion, confirm: restoreAside, done: restored };
    },
    // The original of a repair holds what the restored save does not.
    onSaved: () => read.repaired ?? services.save.setAside.remove(aside.text),
  });
}

/** Reads what was set aside once, and gives the tab's view. */
export function saveTab(services: SaveServices, exits: SaveExits): (language: Language) => Child[] {
  const asides = services.save.setAside.all.map((aside) => ({ aside, read: parseSave(aside.text) }));
  const risk = storageRisk();
  return (language) => {
    const [words, saves] = [settingsText[language], savesText[language]];
    const cards = asides.map(({ aside, read }) =>
      asideCard(language, {
        name: [saves.asideReasons[aside.reason], ...(aside.at ? [formatMoment(aside.at, language)] : [])].join(' · '),
        holds: 'save' in read ? describeSave(read.save, language) : [saves.holds.unreadable],
        onRestore: 'save' in read ? () => restore(services, exits, aside, read) : undefined,
        onExport: () => downloadText(SAVE_FILE, aside.text),
      }),
    );
    return [
      risk
        ? card({ skin: { fill: COLORS.paleGold } }, [text(saves.risks[risk], { size: 14 })])
        : caption(words.dataNote, { size: 14 }),
      button(words.exportSave, () => exportSave(services.save), { icon: Download }),
      button(words.importSave, () => importSave(services, exits), { icon: Upload }),
      risk === 'framed' && button(saves.openInTab, openInOwnTab, { icon: ExternalLink }),
      button(words.resetSave, () => resetSave(services, exits), { icon: Trash2, tone: 'danger' }),
      cards.length > 0 && heading(saves.asideTitle, { size: 18 }),
      ...cards,
    ];
  };
}
