import { ArchiveError, refuseOver } from '../../cafe/archive/ArchiveError';
import { ARCHIVE_LIMITS, MB } from '../../cafe/archive/limits';
import { type CafeSummary, DEFAULT_CAFE } from '../../cafe/schema/cafeName';
import { fingerprintOf } from '../../common/Fingerprint';
import { cafesScreen } from '../../gui/home/cafesScreen';
import { childScope } from '../../platform/childScope';
import { withLayout } from '../../rules/myCafe/layouts';
import { cafesText } from '../../text/cafes';
import { commonText } from '../../text/common';
import { messageOf } from '../../text/messageOf';
import { FILE_CAFE, shippedCafes, summaryOf } from '../cafeIndex';
import { lockOf } from '../myCafe/progress';
import type { Exits, Services } from '../Services';
import { showLoading } from '../showDownload';
import { showNotice } from '../showNotice';
import { chooseCafeFile } from './chooseCafeFile';
import { keptCafes } from './keptCafes';

type CafeServices = Pick<Services, 'gui' | 'cafes' | 'preferences' | 'effects' | 'save'>;

/** Shows the wait, which the player can give up, and then any fault. True if the work was done. */
async function attempt(
  { gui }: CafeServices,
  exits: Exits,
  work: (signal: AbortSignal) => Promise<void>,
): Promise<boolean> {
  const scope = childScope(exits.signal);
  showLoading(gui, scope.signal, () => scope.abort());
  const givenUp = new Promise((resolve) => scope.signal.addEventListener('abort', resolve));
  try {
    await Promise.race([work(scope.signal), givenUp]);
    return !scope.signal.aborted;
  } catch (error) {
    const kind = error instanceof ArchiveError ? error.kind : 'unreadable';
    await new Promise<void>((onPress) =>
      showNotice(
        gui,
        (language) => ({
          title: cafesText[language].failed,
          message: `${cafesText[language].faults[kind]} ${cafesText[language].untouched}`,
          details: [messageOf(error).slice(0, 240)],
          choices: [{ label: commonText[language].ok, onPress }],
        }),
        { signal: exits.signal, dismissible: false },
      ),
    );
    return false;
  } finally {
    scope.abort();
  }
}

/** Checks a `.cafe` file, moves into it and keeps it. True if it opened. */
export async function openCafeFile(services: CafeServices, exits: Exits, file: File): Promise<boolean> {
  const { cafes, preferences, effects, gui } = services;
  let isKept = false;
  const hasOpened = await attempt(services, exits, async (signal) => {
    refuseOver(ARCHIVE_LIMITS.packedMb, file.size / MB, 'MB');
    const archive = await file.arrayBuffer();
    const id = FILE_CAFE + fingerprintOf(new Uint8Array(archive));
    const cafe = await cafes.moveHouse(id, signal, new Uint8Array(archive));
    if (!cafe) return;
    const summary = summaryOf(id, cafe, file.name.replace(/(\.cafe)?(\.zip)?$/i, ''));
    isKept = await keptCafes.keep(summary, archive).then(
      () => true,
      () => false,
    );
    if (isKept) preferences.change({ cafe: id });
  });
  if (!hasOpened) return false;
  exits.goHome();
  const words = cafesText[gui.viewport.language];
  effects.toast(isKept ? words.opened : words.notKept, isKept ? 'good' : 'bad');
  return true;
}

export function enterCafes(services: CafeServices, exits: Exits): void {
  const { gui, cafes, preferences, save } = services;
  let kept: readonly CafeSummary[] = [];
  const moveTo = (id: string): Promise<boolean> =>
    attempt(services, exits, async (signal) => {
      if (id === cafes.houseId || (await cafes.moveHouse(id, signal))) preferences.change({ cafe: id });
    });
  const list = async (): Promise<void> => {
    kept = await keptCafes.list().catch(() => []);
    screen.refresh();
  };
  const remove = async (id: string): Promise<void> => {
    if (id === cafes.houseId && !(await moveTo(DEFAULT_CAFE))) return;
    await attempt(services, exits, async () => {
      await keptCafes.remove(id);
      // What stands in a layout is not in storage, and nobody could fetch it from a café that is gone.
      save.update({ myCafe: withLayout(save.data.myCafe, { cafe: id, changes: [] }) });
    });
    await list();
  };
  const askToRemove = ({ id, name }: Pick<CafeSummary, 'id' | 'name'>): void =>
    void showNotice(
      gui,
      (language) => ({
        title: cafesText[language].remove,
        message: cafesText[language].removeQuestion(name[language]),
        choices: [
          { label: commonText[language].cancel },
          { label: cafesText[language].remove, onPress: () => void remove(id) },
        ],
      }),
      exits,
    );
  const screen = gui.show(
    {
      view: (viewport) =>
        cafesScreen(viewport, {
          cafes: [...shippedCafes(), ...kept].map((cafe) => ({
            ...cafe,
            isFile: kept.includes(cafe),
            lock: lockOf(save.data, cafe.id, cafes.houseId),
          })),
          houseId: cafes.houseId,
          onChoose: (id) => void moveTo(id).then((hasMoved) => hasMoved && exits.goHome()),
          onRemove: askToRemove,
          onOpenFile: () => chooseCafeFile((file) => void openCafeFile(services, exits, file)),
          onClose: exits.goHome,
        }),
    },
    exits.signal,
  );
  void list();
}
