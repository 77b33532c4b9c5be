import { describe, expect, test } from '@jest/globals';
import { BACKUP_KEY, DAMAGED_KEY, SAVE_KEY, SaveStore } from '../../src/save/SaveStore';
import { emptySave } from '../../src/save/schema';

function memory(initial = {}) {
  const items: Record<string, string> = { ...initial };
  const storage = {
    items,
    full: false,
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      if (storage.full) throw new Error('QuotaExceededError');
      items[key] = value;
    },
  };
  return storage;
}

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
    expect(JSON.parse(storage.items[`${DAMAGED_KEY}:2`]).rush.best).toBe(500);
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
