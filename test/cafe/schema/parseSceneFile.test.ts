import { expect, test } from '@jest/globals';
import { gzipSync } from 'node:zlib';
import { parseSceneFile } from '../../../src/cafe/schema/parseSceneFile';

const scene = { metadata: { cafeSchema: 1 }, meshes: [{ name: '창가 "의자" {1}', position: [1.5, 0, -2], on: true }] };
const text = JSON.stringify(scene, null, 2);

test.each([
  ['a byte order mark', Buffer.from(`\uFEFF${text}`)],
  ['a byte order mark in text', `\uFEFF${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['no white space', JSON.stringify(scene)],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a file with %s reads the same', (_, contents) => {
  expect(parseSceneFile(contents)).toEqual({ ...parseSceneFile(text), ...scene });
});

test('a file cut at any byte is called cut off', () => {
  const bytes = Buffer.from(text);
  for (let length = 1; length < bytes.length; length++) {
    expect(() => parseSceneFile(bytes.subarray(0, length))).toThrow('cut off');
  }
});

test.each([
  ['empty', ' \n'],
  ['web page', '<!doctype html><title>404</title>'],
  ['binary glTF', Buffer.from('glTF\x02\0\0\0')],
  ['a glTF model', '{"asset":{"version":"2.0"},"meshes":[]}'],
  ['picture', Buffer.from([0x89, 0x50, 0x4e, 0x47])],
  ['gzip', gzipSync(text)],
  ['Git LFS', 'version https://git-lfs.github.com/spec/v1'],
  ['merge conflict at line 2', '{\n<<<<<<< HEAD\n"meshes":[]\n=======\n}'],
  ['broken at line 3', '{\n"meshes":[]\n"lights":[]}'],
  ['no meshes, lights or cameras', '{"name":"package"}'],
  ['"meshes" is not a list', '{"meshes":[3]}'],
  ['not in UTF-8', Buffer.from('{"meshes":[{"name":"café"}]}', 'latin1')],
  ['not a version number', '{"meshes":[],"metadata":{"cafeSchema":"one"}}'],
])('the message says: %s', (cause, contents) => {
  expect(() => parseSceneFile(contents)).toThrow(cause);
});

test('a scene from a newer game is told apart from a damaged one', () => {
  expect(() => parseSceneFile('{"meshes":[],"metadata":{"cafeSchema":3}}')).toThrow(
    expect.objectContaining({ kind: 'newer' }),
  );
});
