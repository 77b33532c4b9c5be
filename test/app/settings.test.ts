import { expect, test } from '@jest/globals';
import { readUrlOptions } from '../../src/app/boot/readUrlOptions';
import { Preferences } from '../../src/app/settings/Preferences';
import { rebound } from '../../src/app/settings/rebound';
import { shiftActionOf } from '../../src/app/shift/shiftActionOf';
import { SaveStore } from '../../src/save/SaveStore';
import { DEFAULT_KEYS, isBindable } from '../../src/save/sections/settings';

const newSave = () => new SaveStore({ getItem: () => null, setItem: () => undefined });

test('URL options are read, and bad values are ignored', () => {
  expect(readUrlOptions('?lang=en&seed=0&quality=low')).toEqual({ language: 'en', seed: 0, quality: 'low' });
  expect(readUrlOptions('?lang=<b>&seed=1e3&quality=ultra')).toEqual({});
  expect(readUrlOptions('?seed=')).toEqual({});
});

test('the language comes from the URL, else the save, else the browser', () => {
  const save = newSave();
  expect(new Preferences(save, {}, 'ko-KR').current.language).toBe('ko');
  expect(new Preferences(save, {}, 'kok-IN').current.language).toBe('en');
  new Preferences(save, {}, 'en').change({ language: 'ko' });
  expect(new Preferences(save, {}, 'en').current.language).toBe('ko');

  const linked = new Preferences(save, { language: 'en' }, 'ko');
  linked.change({ volume: 10 });
  expect([linked.current.language, save.data.settings.language]).toEqual(['en', 'ko']);
  linked.change({ language: 'ko' });
  expect(linked.current.language).toBe('ko');
});

test('binding a key that is in use swaps the two', () => {
  expect(rebound(DEFAULT_KEYS, 'serve', 'KeyW')).toEqual({ ...DEFAULT_KEYS, serve: 'KeyW', forward: 'Space' });
  expect(rebound(DEFAULT_KEYS, 'serve', 'KeyE')).toEqual({ ...DEFAULT_KEYS, serve: 'KeyE' });
  expect(['Escape', 'Tab', 'Enter', 'F5', '', 'KeyF'].filter(isBindable)).toEqual(['KeyF']);
});

test.each([
  ['Numpad3', 'keyboard', 'slot3'],
  ['ArrowUp', 'keyboard', 'forward'],
  ['ArrowUp', 'pad', undefined],
  ['PadRT', 'pad', 'serve'],
  ['KeyZ', 'keyboard', undefined],
])('%s on the %s means %s', (code, source, action) => {
  expect(shiftActionOf({ code, source }, DEFAULT_KEYS)).toBe(action);
});
