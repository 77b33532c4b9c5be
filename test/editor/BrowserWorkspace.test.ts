import { expect, jest, test } from '@jest/globals';
import { NO_REVISION } from '../../src/editor/protocol';
import { smallCafe } from './support/smallCafe';

const stored = new Map();
jest.unstable_mockModule('idb-keyval', () => ({
  ...Object.fromEntries(
    ['createStore', 'delMany', 'entries', 'keys', 'set', 'values'].map((name) => [name, jest.fn()]),
  ),
  get: async (key) => stored.get(key),
  update: async (key, change) => void stored.set(key, change(stored.get(key))),
}));
jest.unstable_mockModule('../../src/editor/worker/askWorker', () => ({ askWorker: async () => ({ problems: [] }) }));
const { BrowserWorkspace } = await import('../../src/editor/workspace/BrowserWorkspace');

// As on a page that is served over plain HTTP.
Object.defineProperty(globalThis, 'navigator', { value: {}, configurable: true });

test('saving twice keeps the previous save, and a save from an older revision is only a draft', async () => {
  const workspace = new BrowserWorkspace('lodge');
  const save = (name, revision) => workspace.save({ ...smallCafe(), metadata: { name } }, revision, 'visit');
  const first = await save('first', NO_REVISION);
  const second = await save('second', first.revision);
  expect((await save('second', second.revision)).outcome).toBe('saved');
  expect((await save('late', first.revision)).outcome).toBe('conflict');
  const files = await Promise.all(['scene', 'previous', 'draft'].map((version) => workspace.read(version)));
  expect(files.map(({ metadata }) => metadata.name)).toEqual(['second', 'first', 'late']);
});
