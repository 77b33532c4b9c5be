/** The key code that each button of a standard gamepad sends, by its index. */
export const PAD_CODES: Readonly<Record<number, string>> = {
  0: 'Enter',
  1: 'Escape',
  2: 'PadX',
  3: 'PadY',
  4: 'PadLB',
  5: 'PadRB',
  6: 'PadLT',
  7: 'PadRT',
  9: 'PadStart',
  12: 'ArrowUp',
  13: 'ArrowDown',
  14: 'ArrowLeft',
  15: 'ArrowRight',
};
