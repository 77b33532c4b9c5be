import type { Prop } from '../../../content/looks';
import type { Assembly } from '../../../modelling/Assembly';
import { FINISH } from '../rig';
import { FORWARDS, GOLD, GREEN, INK, type Part, STEEL, WHITE, WOOD } from './part';

const HUGGED: readonly Prop[] = ['book', 'laptop', 'parcel', 'guitar'];
const LEANT_ON: readonly Prop[] = ['cane', 'staff', 'umbrella'];

/** How far the left arm is raised forwards and outwards, in radians. Most props are held up, to show over the bar. */
export function gripOf(prop: Prop | undefined): [forward: number, out: number] {
  if (!prop) return [0, 0.3];
  return HUGGED.includes(prop) ? [1.45, -0.1] : LEANT_ON.includes(prop) ? [1.25, 0.7] : [1.75, 0.75];
}

function rod(s: Assembly, from: number, to: number, radius = 0.016): Assembly {
  return s.tube([0, from, 0.03, radius], [0, to, 0.03, radius]);
}

function lines(s: Assembly, x: number, top: number, z: number, half: number): void {
  for (const line of [0, 1, 2])
    s.tube([x - half, top - line * 0.045, z, 0.007], [x + half, top - line * 0.045, z, 0.007]);
}

/** Each starts in the accent colour, with the hand at the origin. */
export const PROPS: Record<Prop, Part> = {
  camera: (s) =>
    s.within({ at: [0, 0.12, 0.04] }, () => {
      s.paint(INK, 1.2).box([0, 0, 0], [0.16, 0.095, 0.055]);
      s.lathe([0.08, 0.04, 0.078, 0.14, 0.06, 0.14], { turn: FORWARDS }, 12);
      s.paint(STEEL, 1.1, FINISH.shiny).box([0, 0.095, 0], [0.16, 0.026, 0.056]).box([0, 0.13, 0], [0.05, 0.03, 0.045]);
      s.ring(0.07, 0.013, { at: [0, 0, 0.14], turn: FORWARDS });
      s.paint('#4F9FD8', 1, FINISH.shiny).ball([0, 0, 0.135], [0.06, 0.06, 0.025]);
      s.paint('#E8503A').ball([-0.11, 0.128, 0], 0.022);
    }),
  book: (s) =>
    s.within({ at: [0.11, 0.04, 0.07], turn: [0.25, 0, 0] }, () => {
      s.pair(() => s.box([0.075, 0, 0], [0.085, 0.115, 0.01], [0, 0.4, 0]));
      s.paint(WHITE).pair(() => s.box([0.065, 0.008, -0.018], [0.075, 0.112, 0.014], [0, 0.4, 0]));
      s.paint(GOLD).ball([0.08, 0.02, 0.01], [0.035, 0.035, 0.008], [0, 0.4, 0]);
    }),
  newspaper(s) {
    s.paint(WHITE, 0.96).box([-0.02, 0.11, 0.05], [0.15, 0.125, 0.012]);
    s.paint(INK, 1.6).box([-0.02, 0.19, 0.06], [0.12, 0.016, 0.006]);
    lines(s.paint(STEEL, 0.75).box([0.05, 0.08, 0.06], [0.05, 0.055, 0.006]), -0.08, 0.13, 0.06, 0.055);
  },
  phone: (s) =>
    s.box([0, 0.09, 0.04], [0.058, 0.105, 0.012], [0.15, 0, 0]).paint(INK).ball([0.025, 0.16, 0.063], 0.015),
  laptop: (s) =>
    s
      .ball([0.12, 0.1, 0.185], [0.032, 0.032, 0.01])
      .paint(STEEL, 1.1)
      .box([0.12, 0.09, 0.17], [0.18, 0.115, 0.01], [0.25, 0, 0])
      .box([0.12, -0.02, 0.04], [0.18, 0.01, 0.11]),
  clipboard(s) {
    s.paint(WOOD).box([0, 0.12, 0.05], [0.115, 0.15, 0.01]).paint(WHITE).box([0, 0.11, 0.06], [0.095, 0.12, 0.006]);
    lines(s.paint(STEEL, 0.8).box([0, 0.25, 0.062], [0.045, 0.02, 0.012]), 0, 0.17, 0.066, 0.06);
  },
  briefcase: (s) =>
    s
      .paint(WOOD, 0.7)
      .box([0, -0.18, 0], [0.18, 0.125, 0.045])
      .ring(0.06, 0.014, { at: [0, -0.05, 0], turn: FORWARDS })
      .paint(GOLD)
      .pair(() => s.ball([0.09, -0.11, 0.045], 0.02)),
  parcel: (s) =>
    s
      .box([0.15, 0, 0.06], [0.03, 0.124, 0.114])
      .paint('#D9A96A')
      .box([0.15, 0, 0.06], [0.16, 0.12, 0.11], undefined, 0.015),
  umbrella: (s) =>
    s.within({ turn: [-0.2, 0, 0.1] }, () => {
      s.lathe([0, 0.98, 0.44, 0.88, 0.36, 1.01, 0.19, 1.11, 0, 1.14], {}, 8);
      rod(s.paint(WOOD), -0.1, 1.2, 0.013);
    }),
  cane: (s) =>
    rod(s.paint(WOOD), -0.85, 0.1, 0.019).tube(
      [0, 0.1, 0.03, 0.02],
      [-0.03, 0.17, 0.03, 0.023],
      [-0.1, 0.18, 0.03, 0.023],
      [-0.14, 0.11, 0.03, 0.021],
    ),
  staff(s, look) {
    rod(s.paint(WOOD), -0.85, 0.5, 0.022).ring(0.095, 0.022, { at: [0, 0.59, 0.03], turn: FORWARDS });
    s.paint(look.colours.accent, 1.2, FINISH.glowing).ball([0, 0.59, 0.03], 0.066);
  },
  wand(s) {
    rod(s, -0.08, 0.3, 0.012).paint('#FFDD66', 1, FINISH.glowing);
    s.surface(10, 3, (angle, row, column) => {
      const radius = row === 1 ? (column % 2 ? 0.05 : 0.11) : 0;
      return [radius * Math.sin(angle), 0.35 + radius * Math.cos(angle), row * 0.03];
    });
  },
  baton: (s) =>
    rod(s.paint(WOOD), -0.07, 0.09, 0.022).paint(WHITE).tube([0, 0.08, 0.03, 0.011], [-0.1, 0.45, 0.05, 0.005]),
  sword(s) {
    rod(s, -0.1, 0.08, 0.022).paint(GOLD).box([0, 0.085, 0.03], [0.11, 0.02, 0.026]);
    s.paint(STEEL, 1.12, FINISH.shiny).lathe(
      [0.05, 0.1, 0.055, 0.52, 0, 0.63],
      { at: [0, 0, 0.03], scale: [1, 1, 0.3] },
      4,
    );
  },
  sunflower(s) {
    rod(s.paint(GREEN), -0.14, 0.3, 0.012).ball([-0.06, 0.13, 0.03], [0.065, 0.028, 0.01], [0, 0, -0.6]);
    s.within({ at: [0, 0.33, 0.05], turn: [1.4, 0, 0] }, () => {
      s.paint('#FFC526').around(10, () => s.ball([0, 0, 0.1], [0.03, 0.01, 0.049]));
      s.paint(WOOD, 0.65).ball([0, 0.005, 0], [0.068, 0.026, 0.068]);
    });
  },
  balloon: (s) =>
    s
      .lathe([0, 0, 0.03, 0, 0.015, 0.03, 0.13, 0.14, 0.175, 0.27, 0.13, 0.39, 0, 0.44], { at: [-0.14, 0.42, 0] })
      .paint(WHITE)
      .tube([0, 0, 0, 0.005], [-0.14, 0.42, 0, 0.005]),
  guitar: (s) =>
    s.within({ at: [0.2, -0.1, -0.02], turn: [0, 0, 1.05] }, () => {
      s.ball([0, -0.08, 0], [0.17, 0.15, 0.05]).ball([0, 0.08, 0], [0.125, 0.12, 0.05]);
      s.paint(INK).ball([0, 0.03, 0.042], [0.05, 0.05, 0.012]).box([0, 0.32, 0.04], [0.026, 0.22, 0.014]);
      s.paint(WOOD).box([0, 0.56, 0.04], [0.042, 0.06, 0.018]);
    }),
  microphone: (s) => rod(s, -0.08, 0.14, 0.024).paint(STEEL, 1, FINISH.shiny).ball([0, 0.19, 0.03], 0.06),
  magnifier: (s) =>
    rod(s.paint(WOOD), -0.07, 0.14, 0.02)
      .paint(GOLD)
      .ring(0.1, 0.016, { at: [0, 0.24, 0.03], turn: FORWARDS })
      .paint('#C9ECF5', 1, FINISH.shiny)
      .ball([0, 0.24, 0.03], [0.095, 0.095, 0.012]),
  paintbrush: (s) =>
    rod(s.tube([0, 0.26, 0.03, 0.02], [0, 0.32, 0.03, 0.04], [0.02, 0.42, 0.03, 0.004]).paint(WOOD), -0.1, 0.26),
  dumbbell: (s) =>
    s
      .pair(() => s.box([0.13, 0, 0], [0.045, 0.09, 0.09], undefined, 0.035))
      .paint(STEEL)
      .tube([-0.19, 0, 0, 0.02], [0.19, 0, 0, 0.02]),
  wrench: (s) =>
    s
      .paint(STEEL, 1, FINISH.shiny)
      .box([0, 0.08, 0.03], [0.026, 0.17, 0.014])
      .pair(() => s.tube([0, 0.24, 0.03, 0.03], [0.055, 0.28, 0.03, 0.028], [0.045, 0.36, 0.03, 0.018])),
  fish: (s) =>
    s
      .paint('#7FB5D6', 1, FINISH.shiny)
      .ball([0, 0.2, 0.03], [0.085, 0.19, 0.04])
      .lathe([0, -0.09, 0.09, -0.12, 0, 0.06], { at: [0, 0, 0.03], scale: [1, 1, 0.3] })
      .paint(INK)
      .ball([0.02, 0.3, 0.06], 0.015),
};
