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
])('%s is refused with its cause', (text, fault) => {
  expect(parseSave(text)).toEqual({ fault });
});

test.each([
  '{"version":1,"settings":{"theme":"dark"},"bookmarks":[]}',
  '{"version":1,"settings":{"volume":50,"language":"en"}}',
  '{"version":1,"settings":{},"campaign":{"name":"Spring sale"}}',
])("another program's file is refused: %s", (text) => {
  expect(parseSave(text, 'file')).toEqual({ fault: { kind: 'notASave' } });
});

test('the export of a player who has done nothing yet imports', () => {
  expect(parseSave(JSON.stringify(emptySave()), 'file')).toEqual({ save: emptySave() });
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
