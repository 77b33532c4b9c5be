import type { Extra, GuestLook } from '../../../content/looks';
import type { Assembly } from '../../../modelling/Assembly';
import { BONE, FINISH } from '../rig';
import { FORWARDS, GOLD, INK, type Part, WHITE, WOOD } from './part';

const LENS = { at: [0.118, -0.028, 0.283], turn: [FORWARDS[0], 0.22, 0] } as const;

function frames(s: Assembly): Assembly {
  s.on(BONE.head).tube([-0.035, -0.01, 0.3, 0.008], [0.035, -0.01, 0.3, 0.008]);
  return s.pair(() => s.tube([0.2, -0.01, 0.265, 0.008], [0.3, 0, 0.15, 0.008], [0.32, 0, 0.02, 0.008]));
}

function whiskers(s: Assembly, look: GuestLook): Assembly {
  return s.on(BONE.head).paint(look.hair?.colour ?? WHITE);
}

function beard(s: Assembly, look: GuestLook): Assembly {
  return whiskers(s, look).pair(() =>
    s.tube(
      [0.29, -0.06, 0.08, 0.03],
      [0.245, -0.17, 0.12, 0.055],
      [0.14, -0.24, 0.16, 0.068],
      [0, -0.265, 0.18, 0.075],
    ),
  );
}

/** Each starts on the torso, in the accent colour. */
export const EXTRAS: Record<Extra, Part> = {
  glasses: (s) => frames(s.paint('#5A3E30')).pair(() => s.ring(0.083, 0.01, LENS)),
  sunglasses: (s) =>
    frames(s.paint(INK, 0.8, FINISH.shiny)).pair(() => s.ball(LENS.at, [0.095, 0.074, 0.02], [0, 0.25, 0])),
  monocle: (s) =>
    s
      .on(BONE.head)
      .paint(GOLD)
      .ring(0.08, 0.01, LENS)
      .tube([0.19, -0.06, 0.27, 0.005], [0.24, -0.24, 0.2, 0.005], [0.15, -0.38, 0.14, 0.005]),
  eyepatch: (s) =>
    s
      .on(BONE.head)
      .paint(INK)
      .ball([0.118, -0.028, 0.258], [0.075, 0.078, 0.024], [0, 0.38, 0])
      .ring(0.3, 0.011, { at: [0, 0.06, 0], turn: [0, 0, -0.5], scale: [1.03, 1, 0.93] }),
  moustache: (s, look) =>
    whiskers(s, look).pair(() =>
      s.tube([0.015, -0.105, 0.28, 0.018], [0.06, -0.115, 0.272, 0.028], [0.125, -0.108, 0.255, 0.006]),
    ),
  beard,
  longBeard: (s, look) =>
    beard(s, look).tube(
      [0, -0.29, 0.17, 0.1],
      [0, -0.38, 0.21, 0.125],
      [0, -0.52, 0.24, 0.075],
      [0.03, -0.64, 0.26, 0.008],
    ),
  scarf: (s) =>
    s.ring(0.125, 0.058, { at: [0, 0.56, 0.01] }).box([0.08, 0.4, 0.175], [0.048, 0.14, 0.02], [-0.15, 0.2, 0.12]),
  tie: (s) =>
    s
      .ball([0, 0.52, 0.14], 0.028)
      .lathe([0, 0, 0.045, 0.05, 0.016, 0.23], { at: [0, 0.29, 0.182], turn: [-0.15, 0, 0], scale: [1, 1, 0.35] }),
  bowTie: (s) =>
    s
      .ball([0, 0.52, 0.155], 0.024)
      .pair(() =>
        s.lathe([0, 0, 0.046, 0.08, 0, 0.095], { at: [0, 0.52, 0.15], turn: [0, 0, 1.57], scale: [1, 1, 0.5] }),
      ),
  necklace: (s) =>
    s
      .ball([0, 0.41, 0.17], 0.032)
      .paint(GOLD, 1, FINISH.shiny)
      .ring(0.14, 0.013, { at: [0, 0.52, 0.05], turn: [0.7, 0, 0] }),
  cape(s) {
    s.lathe([0, -0.32, 0.39, -0.34, 0.32, 0.15, 0.24, 0.5, 0, 0.6], {
      at: [0, 0, -0.13],
      turn: [0.1, 0, 0],
      scale: [1, 1, 0.42],
    });
    s.pair(() => s.ball([0.17, 0.6, -0.05], [0.16, 0.055, 0.15], [0.3, 0, 0.45]));
    s.paint(GOLD).ball([0, 0.53, 0.135], 0.03);
  },
  wings: (s) =>
    s.pair(() =>
      s
        .ball([0.36, 0.56, -0.2], [0.27, 0.12, 0.025], [0, 0.2, 0.6])
        .ball([0.33, 0.32, -0.2], [0.19, 0.085, 0.025], [0, 0.2, -0.2]),
    ),
  backpack(s) {
    s.box([0, 0.4, -0.29], [0.25, 0.33, 0.14], undefined, 0.07);
    s.pair(() =>
      s
        .box([0.27, 0.25, -0.27], [0.06, 0.11, 0.08])
        .tube(
          [0.12, 0.56, -0.12, 0.028],
          [0.135, 0.54, 0.07, 0.028],
          [0.13, 0.38, 0.135, 0.028],
          [0.17, 0.16, 0.11, 0.022],
        ),
    );
  },
  bedroll: (s) =>
    s.within({ at: [0, 0.74, -0.4], turn: [0, 0, Math.PI / 2] }, () => {
      s.paint(GOLD).lathe([0, -0.43, 0.08, -0.44, 0.115, -0.41, 0.115, 0.41, 0.08, 0.44, 0, 0.43]);
      for (const y of [-0.33, 0.33]) s.paint(WOOD, 0.7).lathe([0.119, y - 0.02, 0.119, y + 0.02]);
    }),
  satchel: (s) =>
    s
      .box([0.2, 0.04, 0.1], [0.12, 0.095, 0.045], [0, 0.8, 0])
      .paint(WOOD, 0.8)
      .ring(0.29, 0.016, { at: [0, 0.32, 0], turn: [0, 0, -0.88], scale: [1, 1, 0.64] }),
};
