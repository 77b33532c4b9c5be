import { expect, test } from '@jest/globals';
import { BUTTON_TONES, COLORS } from '../../src/gui/theme';

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const onPaper = ['ink', 'muted', 'green', 'goldText', 'red'].flatMap((text) =>
  ['ivory', 'mint', 'cream'].map((paper) => [COLORS[text], COLORS[paper]]),
);
const onButtons = Object.values(BUTTON_TONES).flatMap(({ fill, text }) => fill.map((face) => [text, face]));

test.each([...onPaper, ...onButtons])('%s on %s has a contrast of at least 4.5', (text, paper) => {
  const [dark, light] = [luminance(text), luminance(paper)].sort((a, b) => a - b);
  expect((light + 0.05) / (dark + 0.05)).toBeGreaterThanOrEqual(4.5);
});
