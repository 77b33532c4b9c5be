import { describe, expect, test } from '@jest/globals';
import { emptySave } from '../../src/save/schema';
import { SAVE_KEY } from '../../src/save/SaveStore';
import { memoryStorage } from './support/memoryStorage';
import { inRush, releasedSave, serve } from './support/moves';
import { Player } from './support/Player';

const { importFile } = await import('../../src/app/saves/saveFiles');

const SAFARI = 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.0 Mobile Safari/604.1';
const progress = ({ rush, campaign, journey }) => ({ rush, campaign, journey });
const RELEASED = progress(releasedSave());

async function choose(player, contents) {
  const exits = { goHome: () => undefined };
  await importFile(player.services, exits, new File([contents], 'mine.json'));
  await player.wait();
}

async function restore(player, reason) {
  await player.press('Settings', 'Save', new RegExp(`^Restore: ${reason}`));
  await player.until(() => player.sees(/^Go back to this save/));
  await player.press('Restore');
}

test('a bad field in the save and its backup costs that field alone, and the player is told which', async () => {
  const flawed = releasedSave();
  flawed.settings.volume = 110;
  delete flawed.settings.keys.slot8;
  const text = JSON.stringify(flawed);
  const player = new Player({ storage: memoryStorage({ [SAVE_KEY]: text, [`${SAVE_KEY}:backup`]: text }) });
  expect(player.dialog).toBe('Your save was repaired');
  expect([player.sees(/Volume/), player.sees(/The key for .*8/)]).toEqual([true, true]);
  await player.press('OK');
  player.reload();
  expect(player.dialog).toBe('Green Cup Café');
  expect(player.services.save.data).toMatchObject(RELEASED);
});

describe('importing', () => {
  test("another program's file is refused, and nothing is written", async () => {
    const player = new Player({ save: releasedSave() });
    const before = { ...player.storage.items };
    await choose(player, '{"version":1,"settings":{"theme":"dark"},"bookmarks":[]}');
    expect(player.sees(/^The file is not a Green Cup Café save/)).toBe(true);
    expect(player.storage.items).toEqual(before);
  });

  test('shows what the file holds and what is wrong with it, before anything is replaced', async () => {
    const file = releasedSave();
    file.campaign.run.equipment.push('yacht');
    const player = new Player();
    await choose(player, JSON.stringify(file));
    expect(player.sees(new RegExp(`Survival: day ${file.campaign.run.day},`))).toBe(true);
    expect(player.sees(/cannot be continued.*yacht/)).toBe(true);
    await player.press('Cancel');
    expect(player.saved).toBeNull();
  });

  test.each([
    ['UTF-8 with a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('takes a file saved as %s', async (_, encode) => {
    const player = new Player();
    await choose(player, encode(JSON.stringify(releasedSave(), null, 2).replaceAll('\n', '\r\n')));
    await player.press('Replace');
    expect(player.saved).toMatchObject(RELEASED);
  });
});

describe('the Save tab brings back', () => {
  test('what an import replaced, also after a reload', async () => {
    const player = new Player({ save: releasedSave() });
    await choose(player, JSON.stringify(emptySave()));
    await player.press('Replace');
    expect(progress(player.saved)).toEqual(progress(emptySave()));
    player.reload();
    await restore(player, 'Before an import');
    expect(player.saved).toMatchObject(RELEASED);
  });

  test('what a reset erased', async () => {
    const player = new Player({ save: releasedSave() });
    await player.press('Settings', 'Save', 'Reset save', 'Erase everything');
    expect(progress(player.saved)).toEqual(progress(emptySave()));
    await restore(player, 'Before a reset');
    expect(player.saved).toMatchObject(RELEASED);
  });

  test('the good copy that starting afresh passed over', async () => {
    const items = { [SAVE_KEY]: '{"vers', [`${SAVE_KEY}:backup`]: JSON.stringify(releasedSave()) };
    const player = new Player({ storage: memoryStorage(items) });
    await player.press('Start afresh');
    await restore(player, 'The last good copy');
    expect(player.saved).toMatchObject(RELEASED);
  });
});

describe('quitting a shift', () => {
  const withBest = (best) => inRush({ save: { version: 1, settings: {}, rush: { best } } });

  test('asks first when it is on course for a record', async () => {
    const player = await withBest(50_000);
    serve(player, 8);
    await player.press('Pause', 'Home');
    expect(player.dialog).toBe('A record is in reach');
    await player.press('Cancel', 'Resume');
    expect(player.texts).toContain('Combo 8');
    await player.press('Pause', 'Home', 'Quit anyway');
    expect(player.dialog).toBe('Green Cup Café');
  });

  test('does not ask otherwise', async () => {
    const player = await withBest(50_000);
    serve(player);
    await player.wait(30_000);
    await player.press('Pause', 'Home');
    expect(player.dialog).toBe('Green Cup Café');
  });
});

describe('the warning that storage may be erased', () => {
  test('comes once in Safari, with an export', async () => {
    const player = new Player({ save: releasedSave(), userAgent: SAFARI });
    expect([player.sees(/seven days/), player.sees('Export save')]).toEqual([true, true]);
    player.reload();
    expect(player.dialog).toBe('Green Cup Café');
  });

  test('does not come in Chrome, or with nothing to lose', () => {
    const chrome = new Player({ save: releasedSave(), userAgent: 'AppleWebKit/537.36 Chrome/140.0 Safari/537.36' });
    expect([chrome.dialog, new Player({ userAgent: SAFARI }).dialog]).toEqual(Array(2).fill('Green Cup Café'));
  });
});
