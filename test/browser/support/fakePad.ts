import { PAD_CODES } from '../../../src/platform/input/padCodes';

/** A browser cannot be handed a gamepad, so this stands in for the Gamepad API. */
export function plugInPad(page) {
  return page.addInitScript(() => {
    const pad = {
      id: 'Standard pad',
      index: 1,
      timestamp: 0,
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, pad];
  });
}

/** The game polls the pad once a frame, so each half of a press gets one. Needs `clock`. */
export async function pressPad(game, ...codes) {
  for (const code of codes) {
    const index = Object.keys(PAD_CODES).find((button) => PAD_CODES[button] === code);
    for (const pressed of [true, false]) {
      await game.page.evaluate(
        ([at, down]) => void (navigator.getGamepads()[1].buttons[at].pressed = down),
        [index, pressed],
      );
      await game.skip(20);
    }
  }
}

export function tiltSticks({ page }, axes) {
  return page.evaluate((tilt) => void (navigator.getGamepads()[1].axes = tilt), axes);
}
