import type { Language, Localized } from './language';

const SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '<',
  IntlRo: 'Ro',
  IntlYen: 'Yen',
};

const NUMBER_PAD: Readonly<Record<string, string>> = {
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
  Equal: '=',
  Comma: ',',
};

const NAMES: Readonly<Record<string, Localized>> = {
  ShiftLeft: { ko: '왼쪽 Shift', en: 'Left Shift' },
  ShiftRight: { ko: '오른쪽 Shift', en: 'Right Shift' },
  ContextMenu: { ko: '메뉴', en: 'Menu' },
  Lang1: { ko: '한/영', en: 'Han/Yeong' },
  Lang2: { ko: '한자', en: 'Hanja' },
};

/** What is printed on the key with this `KeyboardEvent.code`. */
export function keyLabel(code: string, language: Language = 'en'): string {
  const padKey = /^Numpad(.+)/.exec(code)?.[1];
  if (padKey) return `Num ${NUMBER_PAD[padKey] ?? padKey}`;
  // Any other code is its key's name run together, such as CapsLock.
  return (
    SYMBOLS[code] ?? NAMES[code]?.[language] ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z])/g, '$1 $2')
  );
}
