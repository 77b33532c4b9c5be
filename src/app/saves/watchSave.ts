import { column } from '../../gui/kit/boxes';
import type { Notice } from '../../gui/kit/notice';
import { chip } from '../../gui/kit/text';
import { COLORS } from '../../gui/theme';
import { interrupt } from '../../platform/onInterruption';
import { askToPersist } from '../../platform/storageRisk';
import type { SaveStatus, SaveStore } from '../../save/SaveStore';
import { emptySave } from '../../save/schema';
import { commonText } from '../../text/common';
import type { Language } from '../../text/language';
import { savesText } from '../../text/saves';
import type { Services } from '../Services';
import { showNotice } from '../showNotice';
import { describeRepairs } from './describeSave';

function noticeFor(status: 'damaged' | 'newer' | 'stale', save: SaveStore, language: Language): Notice {
  const words = savesText[language];
  const playOn = { label: words.playOn };
  if (status === 'newer') return { title: words.newerTitle, message: words.newer, choices: [playOn] };
  if (status === 'stale') {
    return {
      title: words.staleTitle,
      message: words.stale,
      choices: [playOn, { label: words.reload, onPress: () => location.reload() }],
    };
  }
  const { lastGood } = save;
  const afresh = { label: words.startAfresh, onPress: () => save.recover(emptySave()) };
  return {
    title: words.damagedTitle,
    message: `${words.damaged} ${lastGood ? words.hasLastGood : words.noLastGood}`,
    choices: lastGood ? [{ label: words.restore, onPress: () => save.recover(lastGood) }, afresh] : [afresh],
  };
}

function repairNotice(save: SaveStore, language: Language): Notice {
  const words = savesText[language];
  const { lastGood } = save;
  return {
    title: words.repairedTitle,
    message: words.repaired,
    details: describeRepairs(save.repaired, save.data, language),
    choices: [
      { label: commonText[language].ok },
      ...(lastGood ? [{ label: words.restore, onPress: () => save.replace(lastGood, 'restore') }] : []),
    ],
  };
}

/** Tells the player once about each fault of the save, and keeps a badge up for as long as nothing is being saved. */
export function watchSave({ gui, effects, save }: Pick<Services, 'gui' | 'effects' | 'save'>): void {
  const badge = { key: 'notSaving', fill: COLORS.red, color: COLORS.white, padding: [0, 8], margin: 0 } as const;
  gui.show({
    layer: 'effects',
    view: ({ language }) =>
      column({ passThrough: true, align: 'center', justify: 'end' }, [
        save.status !== 'saving' && chip(savesText[language].notSaving, badge),
      ]),
  });

  let told: SaveStatus = 'saving';
  const tell = (): void => {
    const { status } = save;
    if (status === told) return;
    told = status;
    if (status === 'saving') return;
    if (status === 'unavailable') return effects.toast(savesText[gui.viewport.language].unavailable, 'bad');
    // It can come in the middle of a shift, which must pause.
    interrupt();
    showNotice(gui, (language) => noticeFor(status, save, language), {
      dismissible: status !== 'damaged',
    });
  };
  const firstChange = new AbortController();
  // Not at boot: Firefox asks the player, who should have something to keep by then.
  save.onChange(() => {
    firstChange.abort();
    askToPersist();
  }, firstChange.signal);
  if (save.repaired.length > 0) showNotice(gui, (language) => repairNotice(save, language));
  save.onChange(tell);
  tell();
}
