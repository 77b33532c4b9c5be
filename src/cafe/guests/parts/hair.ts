import type { Hair } from '../../../content/looks';
import type { Assembly } from '../../../modelling/Assembly';
import { FINISH } from '../rig';
import type { Part } from './part';
import { shell } from './shell';

const CROPPED = { front: 1.08, side: 1.62, back: 2.2 };

/** The hair that lies on the head, and shows under a hat. */
export const HAIR: Record<Hair, Part> = {
  short: (s) => shell(s, { ...CROPPED, front: 1.14, locks: 0.2 }),
  parted: (s) => shell(s, { ...CROPPED, front: 1.27, parting: 0.5, locks: 0.09, thickness: 0.045 }),
  spiky: (s) => shell(s, { ...CROPPED, front: 1.18, locks: 0.32 }),
  curly(s) {
    shell(s, { ...CROPPED, thickness: 0.02 });
    s.pair(() => s.ball([0.29, 0.07, 0.03], 0.095).ball([0.27, -0.03, -0.13], 0.1).ball([0.1, -0.06, -0.25], 0.11));
  },
  bob: (s) => shell(s, { front: 1.26, side: 2.45, back: 2.5, locks: 0.1, tuck: 0.55, thickness: 0.05 }),
  long: (s) =>
    shell(s, { front: 1.28, side: 2.9, back: 3.4, locks: 0.16, parting: 0.45, tuck: 0.34, thickness: 0.045 }),
  ponytail(s, look) {
    shell(s, { ...CROPPED, front: 1.25, side: 1.8, parting: 0.35, locks: 0.15 });
    s.tube(
      [0.08, 0.16, -0.27, 0.05],
      [0.17, 0.2, -0.37, 0.1],
      [0.24, 0.05, -0.41, 0.115],
      [0.27, -0.15, -0.35, 0.08],
      [0.32, -0.3, -0.33, 0.01],
    );
    s.paint(look.colours.accent).ball([0.1, 0.18, -0.28], 0.07);
  },
  pigtails(s, look) {
    shell(s, { ...CROPPED, front: 1.22, side: 1.85, locks: 0.2 });
    s.pair(() =>
      s.tube(
        [0.3, -0.04, -0.09, 0.04],
        [0.39, -0.07, -0.09, 0.085],
        [0.43, -0.18, -0.07, 0.09],
        [0.41, -0.33, -0.04, 0.012],
      ),
    );
    s.paint(look.colours.accent).pair(() => s.ball([0.335, -0.025, -0.05], 0.052));
  },
  bun: (s) => shell(s, { ...CROPPED, front: 1.25, side: 1.75, parting: 0.42, locks: 0.05 }),
  pompadour: (s) => shell(s, { ...CROPPED, front: 0.9, side: 1.7 }),
  mohawk: () => undefined,
  balding: (s) =>
    s.pair(() =>
      s.tube([0.26, 0.07, 0.12, 0.035], [0.3, 0.08, 0.01, 0.095], [0.22, 0.05, -0.18, 0.1], [0, 0.02, -0.24, 0.09]),
    ),
};

function spike(s: Assembly, pitch: number, roll: number, length: number): void {
  s.lathe([0.1, 0.24, 0.065, 0.3 + length * 0.4, 0, 0.3 + length], { turn: [pitch, 0, roll] }, 6);
}

/** The hair that stands up, and would poke through a hat. */
export const HAIR_ON_TOP: Partial<Record<Hair, Part>> = {
  short: (s) => s.tube([0, 0.29, 0, 0.035], [0.02, 0.36, 0.02, 0.025], [0.08, 0.39, 0.05, 0.004]),
  spiky(s) {
    spike(s, 0.1, 0, 0.17);
    s.within({ turn: [-0.25, 0, 0] }, () => s.around(10, (index) => spike(s, 0.6 + (index % 2) * 0.55, 0.1, 0.13)));
  },
  curly(s) {
    s.ball([0, 0.27, 0], [0.14, 0.11, 0.14]);
    s.around(8, (index) => s.ball([0, 0.2 + (index % 2) * 0.02, 0.19], 0.11));
  },
  bun: (s, look) =>
    s
      .ball([0, 0.37, -0.08], [0.14, 0.12, 0.13])
      .paint(look.colours.accent, 1, FINISH.shiny)
      .ring(0.1, 0.022, { at: [0, 0.3, -0.06], turn: [-0.25, 0, 0] }),
  pompadour: (s) =>
    s.within({ scale: [1.55, 1, 1] }, () =>
      s.tube([0, 0.22, -0.1, 0.09], [0, 0.27, 0.1, 0.125], [0, 0.29, 0.25, 0.115], [0, 0.33, 0.34, 0.06]),
    ),
  mohawk: (s) =>
    s.within({ scale: [0.6, 1, 1] }, () =>
      [0.75, 0.35, -0.05, -0.45, -0.9, -1.35].map((pitch) => spike(s, pitch, 0, 0.2)),
    ),
};
