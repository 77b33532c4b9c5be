import type { GuestLook, Outfit } from '../../../content/looks';
import type { Assembly } from '../../../modelling/Assembly';
import { ARM_LENGTH, BONE, FINISH, LEG_LENGTH } from '../rig';
import { GOLD, INK, type Part, STEEL, WHITE } from './part';

interface Cut {
  /** Where the garment ends: its radius, and its height above the hips. */
  readonly hem?: readonly [radius: number, y: number];
  readonly shortSleeves?: boolean;
  readonly finish?: number;
  readonly details?: Part;
}

/** The torso is a little flatter than it is wide. */
const OVAL = { scale: [1, 1, 0.82] } as const;

function collar(s: Assembly, thickness: number): Assembly {
  return s.ring(0.105, thickness, { at: [0, 0.57, 0.005] });
}

function buttons(s: Assembly, x = 0): Assembly {
  for (const y of [0.34, 0.23, 0.12]) s.ball([x, y, 0.192 - y * 0.08], 0.019);
  return s;
}

function lapels(s: Assembly, look: GuestLook, shirt: string): Assembly {
  s.paint(shirt).ball([0, 0.43, 0.122], [0.078, 0.17, 0.042], [-0.2, 0, 0]);
  return s
    .paint(look.colours.top, 0.8)
    .pair(() => s.ball([0.075, 0.45, 0.132], [0.032, 0.135, 0.024], [-0.27, 0.35, -0.36]));
}

function belt(s: Assembly, y: number): Assembly {
  return s.lathe([0.214, y - 0.03, 0.222, y - 0.02, 0.216, y + 0.025, 0.2, y + 0.035], OVAL, 14);
}

function bib(s: Assembly): Assembly {
  s.box([0, 0.3, 0.152], [0.115, 0.13, 0.022], [-0.1, 0, 0]);
  return s.pair(() => s.tube([0.09, 0.41, 0.145, 0.02], [0.115, 0.54, 0.07, 0.02], [0.11, 0.54, -0.08, 0.02]));
}

export const CUTS: Record<Outfit, Cut> = {
  tee: {
    shortSleeves: true,
    details: (s, look) =>
      collar(s.paint(look.colours.accent), 0.019).ball([0, 0.34, 0.155], [0.065, 0.065, 0.018], [-0.1, 0, 0]),
  },
  stripes: { finish: FINISH.stripes },
  sweater: {
    details: (s, look) => belt(collar(s.paint(look.colours.top, 0.86), 0.045).paint(look.colours.accent), 0.22),
  },
  hoodie: {
    details(s, look) {
      s.paint(look.colours.top, 0.88).ring(0.14, 0.055, { at: [0, 0.56, -0.035], turn: [0.3, 0, 0] });
      s.box([0, 0.13, 0.168], [0.11, 0.055, 0.02]).paint(look.colours.accent);
      s.pair(() => s.tube([0.045, 0.5, 0.15, 0.009], [0.05, 0.34, 0.172, 0.013]));
    },
  },
  jacket: { details: (s, look) => buttons(lapels(s, look, WHITE).paint(look.colours.accent)) },
  suit: {
    details: (s, look) =>
      buttons(lapels(s, look, WHITE))
        .paint(look.colours.accent)
        .ball([-0.125, 0.38, 0.128], [0.03, 0.018, 0.014]),
  },
  coat: { hem: [0.27, -0.22], details: (s, look) => lapels(s, look, look.colours.accent).pair(() => buttons(s, 0.05)) },
  dress: {
    hem: [0.33, -0.2],
    shortSleeves: true,
    details(s, look) {
      belt(s.paint(look.colours.accent), 0.2)
        .paint(WHITE)
        .ring(0.325, 0.024, { at: [0, -0.2, 0], ...OVAL });
      s.lathe([0.08, 0.6, 0.135, 0.565, 0.178, 0.505, 0.15, 0.5], OVAL, 14);
    },
  },
  robe: { hem: [0.31, -0.42], details: (s, look) => belt(collar(s.paint(look.colours.accent), 0.04), 0.16) },
  apron: {
    shortSleeves: true,
    details: (s, look) =>
      belt(bib(s.paint(look.colours.accent)), 0.17).box([0, 0.01, 0.175], [0.15, 0.18, 0.022], [-0.06, 0, 0]),
  },
  overalls: {
    details(s, look) {
      bib(s.paint(look.colours.bottom)).lathe([0.2, -0.05, 0.232, -0.02, 0.218, 0.2, 0.19, 0.21], OVAL, 14);
      s.paint(GOLD).pair(() => s.ball([0.085, 0.39, 0.168], 0.02));
    },
  },
  armour: {
    finish: FINISH.shiny,
    details(s, look) {
      collar(
        s.pair(() => s.ball([0.21, 0.51, 0], [0.115, 0.08, 0.115], [0, 0, -0.45])),
        0.04,
      );
      belt(s.paint(look.colours.accent), 0.1).ball([0, 0.35, 0.155], [0.06, 0.08, 0.025]);
    },
  },
  spacesuit: {
    details(s, look) {
      belt(collar(s.paint(look.colours.accent), 0.055), 0.08)
        .paint(STEEL)
        .box([0, 0.33, 0.16], [0.1, 0.07, 0.03]);
      ['#F0604F', GOLD, '#58C9E8'].forEach((light, index) =>
        s.paint(light, 1, FINISH.glowing).ball([(index - 1) * 0.055, 0.33, 0.19], 0.019),
      );
    },
  },
};

function arm(s: Assembly, look: GuestLook, { shortSleeves, finish }: Cut): void {
  s.paint(look.colours.top, 0.96, finish);
  if (shortSleeves) {
    s.lathe([0, 0.06, 0.06, 0.03, 0.078, -0.14, 0, -0.14]).paint(look.skin).lathe([0.05, -0.12, 0.042, -0.36]);
  } else s.lathe([0, 0.06, 0.058, 0.03, 0.068, -0.16, 0.062, -0.32, 0, -0.33]);
  s.paint(look.skin).ball([0, -ARM_LENGTH, 0], 0.064);
}

function leg(s: Assembly, look: GuestLook): void {
  const width = look.outfit === 'dress' ? 0.06 : 0.085;
  s.paint(look.colours.bottom).lathe([
    0,
    0.07,
    width + 0.01,
    0.02,
    width - 0.012,
    0.11 - LEG_LENGTH,
    0,
    0.1 - LEG_LENGTH,
  ]);
  s.paint(INK, 1.7).ball([0, 0.058 - LEG_LENGTH, 0.035], [0.078, 0.066, 0.115]);
}

/** The torso and limbs, dressed. */
export const outfit: Part = (s, look) => {
  const cut = CUTS[look.outfit];
  const floats = look.species === 'ghost';
  const [radius, y] = cut.hem ?? [0.222, -0.02];
  s.on(BONE.torso).paint(look.colours.top, 1, cut.finish);
  s.lathe(
    [0, y - 0.03, radius - 0.02, y - 0.02, radius, y + 0.01, 0.208, 0.18, 0.196, 0.37, 0.168, 0.5, 0.1, 0.575, 0, 0.6],
    OVAL,
    14,
  );
  cut.details?.(s, look);
  s.paint(look.skin, 0.88).lathe([0.08, 0.55, 0.07, 0.66]);
  if (floats)
    s.paint(look.skin).tube(
      [0, 0.02, 0, 0.17],
      [0, -0.18, -0.03, 0.14],
      [0.06, -0.32, -0.1, 0.075],
      [0.18, -0.34, -0.16, 0.01],
    );
  if (look.species === 'cat' || look.species === 'dog') {
    s.paint(look.skin).tube(
      [0, 0.02, -0.15, 0.035],
      [0.1, 0.02, -0.3, 0.04],
      [0.22, 0.16, -0.35, 0.045],
      [0.22, 0.32, -0.31, 0.04],
    );
  }
  for (const bone of [BONE.leftArm, BONE.rightArm]) arm(s.on(bone), look, cut);
  for (const bone of floats ? [] : [BONE.leftLeg, BONE.rightLeg]) leg(s.on(bone), look);
};
