import { expect, test } from '@jest/globals';
import { parseSave } from '../../src/save/parseSave';
import { emptySave } from '../../src/save/schema';

test.each([
  [' \n', { kind: 'empty' }],
  ['{"version":1,', { kind: 'notJson' }],
  ['null', { kind: 'notASave' }],
  ['[1]', { kind: 'notASave' }],
  ['{"name":"some-package","version":"1.0.0"}', { kind: 'notASave' }],
  ['{"version":1}', { kind: 'notASave' }],
  ['{"version":2,"anything":[]}', { kind: 'newer', version: 2 }],
  ['{"version":1,"settings":{"volume":900}}', { kind: 'badField', field: 'settings.volume' }],
  ['{"version":1,"settings":{},"rush":{"best":"a lot"}}', { kind: 'badField', field: 'rush.best' }],
])('%s is refused with its cause', (text, fault) => {
  expect(parseSave(text)).toEqual({ fault });
});

test.each([
  ['Tab', 'settings.keys.serve'],
  ['KeyW', 'settings.keys'],
])('serving cannot be bound to %s', (serve, field) => {
  const { settings } = emptySave();
  const text = JSON.stringify({ version: 1, settings: { keys: { ...settings.keys, serve } } });
  expect(parseSave(text)).toEqual({ fault: { kind: 'badField', field } });
});

test('an oversized save is refused unread', () => {
  expect(parseSave(' '.repeat(1_000_001))).toEqual({ fault: { kind: 'tooLarge' } });
});

test('a byte order mark, indentation and CRLF make no difference', () => {
  const text = `\uFEFF${JSON.stringify(emptySave(), null, 2).replaceAll('\n', '\r\n')}\r\n`;
  expect(parseSave(text)).toEqual({ save: emptySave() });
});

test('a section that a save lacks gets its default', () => {
  expect(parseSave('{"version":1,"settings":{}}')).toEqual({ save: emptySave() });
});
