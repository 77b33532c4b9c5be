import type { GuestLook, Hat } from '../../../content/looks';
import type { Assembly, Knot } from '../../../modelling/Assembly';
import { FINISH } from '../rig';
import { FORWARDS, GOLD, INK, type Part, STEEL, WHITE } from './part';
import { shell } from './shell';

/** Models a hat from its brim up, pushed back so that it leaves the face free. */
function worn(model: Part, roll = 0): Part {
  return (s, look) =>
    s.within({ at: [0, 0.15, -0.025], turn: [-0.24, 0, roll], scale: [1, 1, 0.95] }, () => model(s, look));
}

const DOME = [0.325, -0.01, 0.305, 0.08, 0.23, 0.165, 0.12, 0.21, 0, 0.22];

function brim(s: Assembly, radius: number, droop: number, curl = 0): Assembly {
  const loops = [0.28, 0.03, radius - 0.03, 0.018 - droop, radius, -droop, radius - 0.03, -0.014 - droop, 0.25, -0.01];
  return s.surface(18, 5, (angle, row) => {
    const [distance = 0, y = 0] = loops.slice(2 * row);
    const x = distance * Math.sin(angle);
    return [x, y + curl * Math.max(0, Math.abs(x) - 0.22) ** 2, distance * Math.cos(angle)];
  });
}

function band(s: Assembly, look: GuestLook, radius = 0.33): Assembly {
  return s.paint(look.colours.accent).lathe([radius + 0.003, 0.01, radius - 0.006, 0.075, radius - 0.04, 0.08]);
}

function peak(s: Assembly): Assembly {
  return s.ball([0, 0.005, 0.29], [0.25, 0.026, 0.21], [0.2, 0, 0]);
}

/** Hats that leave the top of the hair in view. */
export const OPEN_HATS: readonly Hat[] = ['headband', 'headphones', 'ribbon', 'flower', 'horns', 'halo', 'crown'];
/** Hats that hide all of the hair but a fringe. */
export const CLOSED_HATS: readonly Hat[] = ['hood', 'knight', 'spaceHelmet'];

export const HATS: Record<Hat, Part> = {
  cap: worn((s, look) => peak(s.lathe(DOME).paint(look.colours.accent)).ball([0, 0.225, 0], 0.03)),
  beanie: worn((s, look) =>
    s
      .lathe(DOME, { scale: [1, 1.25, 1] })
      .ring(0.31, 0.042, { at: [0, 0.01, 0], scale: [1, 1.3, 1] })
      .paint(look.colours.accent)
      .ball([0, 0.33, 0], 0.08),
  ),
  beret: worn(
    (s) =>
      s
        .lathe([0.28, 0.01, 0.36, 0.06, 0.365, 0.11, 0.25, 0.19, 0, 0.22])
        .tube([0, 0.21, 0, 0.018], [0.01, 0.27, 0, 0.014]),
    -0.22,
  ),
  bucket: worn((s, look) => band(brim(s, 0.43, 0.06).lathe([0.325, 0, 0.285, 0.17, 0.24, 0.205, 0, 0.215]), look)),
  straw: worn((s, look) => band(brim(s, 0.52, 0.03).lathe(DOME), look).ball([0.27, 0.06, 0.19], 0.05), 0.08),
  fedora: worn((s, look) => band(brim(s, 0.45, 0, 0.9).lathe([0.32, 0, 0.27, 0.22, 0.19, 0.265, 0, 0.21]), look), -0.1),
  topHat: worn((s, look) =>
    band(brim(s, 0.41, 0, 1.2).lathe([0.295, 0, 0.265, 0.18, 0.295, 0.39, 0.27, 0.41, 0, 0.41]), look, 0.305),
  ),
  gat: worn((s, look) => {
    brim(s, 0.56, 0.02).lathe([0.31, 0, 0.25, 0.12, 0.19, 0.17, 0.165, 0.4, 0.15, 0.41, 0, 0.41]);
    s.paint(look.colours.accent).pair(() =>
      [1, 2, 3, 4, 5].map((bead) => s.ball([0.37 - 0.006 * bead * bead, -0.1 * bead, 0.06], 0.022)),
    );
  }),
  cowboy: worn((s, look) => band(brim(s, 0.54, 0.02, 1.7).lathe([0.32, 0, 0.25, 0.26, 0.16, 0.3, 0, 0.24]), look)),
  peakedCap: worn((s, look) => {
    band(s.lathe([0.31, 0, 0.31, 0.09, 0.38, 0.17, 0.34, 0.21, 0, 0.235]), look);
    peak(s.paint(INK, 1, FINISH.shiny))
      .paint(GOLD)
      .ball([0, 0.13, 0.345], [0.048, 0.048, 0.02]);
  }),
  hardHat: worn((s) =>
    peak(brim(s, 0.37, 0.01).lathe(DOME, { scale: [1, 1.15, 1] })).ball([0, 0.08, 0], [0.05, 0.2, 0.325]),
  ),
  chef: worn((s) => s.lathe([0.315, -0.01, 0.29, 0.2, 0, 0.39]).around(6, () => s.ball([0, 0.28, 0.21], 0.15))),
  hood: (s) => shell(s, { front: 0.92, side: 2.7, back: 2.8, thickness: 0.08, tuck: 0.7 }),
  headband: worn((s) => s.lathe([0.3, -0.045, 0.34, -0.035, 0.315, 0.035, 0.27, 0.05])),
  headphones(s, look) {
    s.tube(
      ...[-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step): Knot => [
        0.37 * Math.sin(step * 0.38),
        0.335 * Math.cos(step * 0.38),
        0.02,
        0.028,
      ]),
    );
    s.pair(() => s.ball([0.355, -0.03, 0.01], [0.07, 0.115, 0.105]));
    s.paint(look.colours.accent).pair(() => s.ball([0.405, -0.03, 0.01], [0.035, 0.07, 0.065]));
  },
  ribbon: (s) =>
    s.within({ at: [-0.13, 0.3, 0.11], turn: [0, 0, 0.4] }, () =>
      s
        .ball([0, 0, 0.02], 0.045)
        .pair(() => s.lathe([0, 0, 0.085, 0.13, 0.06, 0.17, 0, 0.18], { turn: [0, 0, 1.45], scale: [1, 1, 0.55] })),
    ),
  flower: (s) =>
    s.within({ at: [-0.24, 0.19, 0.19], turn: [1.1, -0.7, 0] }, () =>
      s
        .around(5, () => s.ball([0, 0, 0.065], [0.045, 0.02, 0.052]))
        .paint(GOLD)
        .ball([0, 0.015, 0], 0.034),
    ),
  crown: worn((s, look) => {
    s.surface(14, 4, (angle, row, column) => {
      const [radius, y] = [[0.19, 0.23, 0.21, 0.17][row] as number, row % 3 === 0 ? 0.09 : column % 2 ? 0.23 : 0.33];
      return [radius * Math.sin(angle), y, radius * Math.cos(angle)];
    });
    s.paint(look.colours.accent, 1, FINISH.shiny).ball([0, 0.19, 0.21], 0.034);
  }),
  wizard: worn((s, look) => {
    brim(s, 0.53, 0.035).lathe([0.325, 0, 0.24, 0.17, 0.15, 0.33]);
    s.tube([0, 0.28, 0, 0.17], [0.03, 0.43, 0, 0.105], [0.13, 0.53, 0, 0.06], [0.26, 0.5, 0, 0.012]);
    band(s, look).paint(GOLD, 1, FINISH.glowing).ball([0.28, 0.46, 0], 0.038);
  }),
  knight(s, look) {
    shell(s, { front: 1.12, side: 2.55, back: 2.6, thickness: 0.065, tuck: 0.65 });
    s.paint(STEEL, 0.85, FINISH.shiny).ball([0, 0.19, 0.15], [0.32, 0.085, 0.23], [-0.35, 0, 0]);
    s.paint(GOLD).pair(() => s.ball([0.35, 0.1, 0.04], 0.045));
    s.paint(look.colours.accent).tube(
      [0, 0.32, 0.04, 0.03],
      [0, 0.46, 0, 0.085],
      [0, 0.49, -0.16, 0.095],
      [0, 0.33, -0.36, 0.02],
    );
  },
  pirate: worn((s) => {
    s.lathe(DOME).ball([0, 0.15, 0.23], [0.27, 0.2, 0.085]);
    s.pair(() => s.tube([0.08, 0.12, 0.22, 0.1], [0.32, 0.08, 0.12, 0.095], [0.5, 0.13, 0, 0.025]));
    s.paint(WHITE).ball([0, 0.21, 0.305], [0.052, 0.048, 0.02]);
    s.pair(() => s.tube([-0.08, 0.08, 0.315, 0.012], [0.08, 0.15, 0.32, 0.012]));
  }),
  spaceHelmet(s, look) {
    shell(s, { front: 0.9, side: 2.7, back: 2.7, thickness: 0.1, tuck: 0.75 });
    s.paint(look.colours.accent, 1, FINISH.shiny).ring(0.305, 0.038, {
      at: [0, -0.02, 0.245],
      turn: FORWARDS,
      scale: [1.04, 1, 0.9],
    });
    s.pair(() => s.ball([0.41, -0.02, 0], [0.05, 0.1, 0.1])).tube([0.43, 0, 0, 0.012], [0.46, 0.34, 0, 0.012]);
  },
  horns: (s) =>
    s.pair(() =>
      s.tube(
        [0.16, 0.21, 0.08, 0.065],
        [0.26, 0.31, 0.09, 0.052],
        [0.28, 0.41, 0.09, 0.028],
        [0.24, 0.48, 0.09, 0.004],
      ),
    ),
  halo: (s, look) =>
    s
      .paint(look.hat?.colour ?? GOLD, 1, FINISH.glowing)
      .ring(0.19, 0.024, { at: [0, 0.45, -0.03], turn: [-0.35, 0, 0] }),
};
