import { describe, expect, test } from '@jest/globals';
import { BACKUP_KEY, DAMAGED_KEY, SAVE_KEY, SaveStore } from '../../src/save/SaveStore';
import { emptySave } from '../../src/save/schema';
import { memoryStorage as memory } from '../app/support/memoryStorage';

const withBest = (best) => ({ rush: { best, relaxedBest: 0 } });

test('what is saved is there after a reload', () => {
  const storage = memory();
  new SaveStore(storage).update(withBest(31_000));
  const reloaded = new SaveStore(storage);
  expect([reloaded.status, reloaded.data.rush.best]).toEqual(['saving', 31_000]);
});

describe('a damaged save', () => {
  function damaged() {
    const storage = memory();
    new SaveStore(storage).update(withBest(500));
    storage.items[SAVE_KEY] = '{"version":1,"sett';
    return storage;
  }

  test('is set aside, and nothing is written until the player has chosen', () => {
    const storage = damaged();
    const store = new SaveStore(storage);
    store.update(withBest(1));
    expect([store.status, store.lastGood?.rush.best]).toEqual(['damaged', 500]);
    expect([storage.items[SAVE_KEY], storage.items[DAMAGED_KEY]]).toEqual(['{"version":1,"sett', '{"version":1,"sett']);

    store.recover(store.lastGood!);
    expect(new SaveStore(storage).data.rush.best).toBe(500);
    expect(storage.items[DAMAGED_KEY]).toBe('{"version":1,"sett');
  });

  test('leaves its last good copy behind when the player starts afresh', () => {
    const storage = damaged();
    new SaveStore(storage).recover(emptySave());
    const { text } = new SaveStore(storage).setAside.all.find(({ reason }) => reason === 'backup');
    expect(JSON.parse(text).rush.best).toBe(500);
  });

  test('never replaces one that was set aside earlier', () => {
    const storage = memory({ [SAVE_KEY]: 'second', [DAMAGED_KEY]: 'first' });
    expect(new SaveStore(storage).lastGood).toBeNull();
    new SaveStore(storage).recover(emptySave());
    expect(Object.keys(storage.items).sort()).toEqual([SAVE_KEY, BACKUP_KEY, DAMAGED_KEY, `${DAMAGED_KEY}:2`]);
    expect([storage.items[DAMAGED_KEY], storage.items[`${DAMAGED_KEY}:2`]]).toEqual(['first', 'second']);
  });

  test('stays in place while there is no room to set it aside', () => {
    const storage = damaged();
    storage.full = true;
    const store = new SaveStore(storage);
    store.recover(emptySave());
    expect([store.status, storage.items[SAVE_KEY]]).toEqual(['unavailable', '{"version":1,"sett']);
    storage.full = false;
    store.update(withBest(2));
    expect([store.status, storage.items[DAMAGED_KEY]]).toEqual(['saving', '{"version":1,"sett']);
  });
});

test('a save from a newer version is never overwritten', () => {
  const storage = memory({ [SAVE_KEY]: '{"version":99}' });
  const store = new SaveStore(storage);
  store.update(withBest(7));
  store.recover(emptySave());
  expect([store.status, storage.items]).toEqual(['newer', { [SAVE_KEY]: '{"version":99}' }]);
});

test('with storage blocked the game goes on from memory', () => {
  const blocked = () => {
    throw new Error('SecurityError');
  };
  const store = new SaveStore({ getItem: blocked, setItem: blocked });
  store.update(withBest(9));
  expect([store.status, store.data.rush.best]).toEqual(['unavailable', 9]);
});

test('saving resumes when full storage has room again', () => {
  const storage = memory();
  const store = new SaveStore(storage);
  storage.full = true;
  store.update(withBest(1));
  expect(store.status).toBe('unavailable');
  storage.full = false;
  store.update({});
  expect([store.status, new SaveStore(storage).data.rush.best]).toEqual(['saving', 1]);
});

test('a stale tab never overwrites newer progress', () => {
  const storage = memory();
  const [stale, fresh] = [new SaveStore(storage), new SaveStore(storage)];
  fresh.update(withBest(90_000));
  stale.update(withBest(100));
  stale.update(withBest(200));
  expect([stale.status, new SaveStore(storage).data.rush.best]).toEqual(['stale', 90_000]);
});

test("an idle tab takes up another tab's save, and its next record is kept", () => {
  const storage = memory();
  const [idle, busy] = [new SaveStore(storage), new SaveStore(storage)];
  busy.update(withBest(90_000));
  idle.catchUp();
  idle.update(withBest(idle.data.rush.best + 1));
  expect([idle.status, new SaveStore(storage).data.rush.best]).toEqual(['saving', 90_001]);
});

test('two tabs that change different sections both keep their change', () => {
  const storage = memory();
  const [first, second] = [new SaveStore(storage), new SaveStore(storage)];
  first.update(withBest(700));
  second.update({ settings: { ...second.data.settings, volume: 30 } });
  const { rush, settings } = new SaveStore(storage).data;
  expect([second.status, rush.best, settings.volume]).toEqual(['saving', 700, 30]);
});

test('a bad field in the save and its backup costs only that field, and the original is set aside', () => {
  const text = JSON.stringify({ ...emptySave(), ...withBest(500), settings: { volume: 110 } });
  const storage = memory({ [SAVE_KEY]: text, [BACKUP_KEY]: text });
  const store = new SaveStore(storage);
  expect([store.status, store.repaired, store.data.rush.best]).toEqual(['saving', ['settings.volume'], 500]);
  const reloaded = new SaveStore(storage);
  expect([reloaded.repaired, reloaded.setAside.all]).toMatchObject([[], [{ reason: 'repair', text }]]);
});

test('a save is not replaced in storage while there is no room to set it aside', () => {
  const storage = memory();
  const store = new SaveStore(storage);
  store.update(withBest(500));
  const { setItem } = storage;
  storage.setItem = (key, value) => {
    storage.full = !(key in storage.items);
    setItem(key, value);
  };
  store.replace(emptySave(), 'reset');
  expect([store.status, JSON.parse(storage.items[SAVE_KEY]).rush.best]).toEqual(['unavailable', 500]);
});
