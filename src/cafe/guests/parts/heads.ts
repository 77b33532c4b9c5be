import type { GuestLook, Species } from '../../../content/looks';
import type { Assembly } from '../../../modelling/Assembly';
import { FINISH, HEAD_RADII } from '../rig';
import { INK, type Part, PINK, STEEL } from './part';

const ROWS = 11;

/** `jowl` widens the cheeks; below 0 it widens the brow. */
function skull(s: Assembly, look: GuestLook, jowl = 0.09): Assembly {
  s.paint(look.skin, 1, FINISH.face).surface(20, ROWS + 1, (angle, row) => {
    const down = (row / ROWS) * Math.PI;
    const width = Math.sin(down) * (1 + jowl * Math.sin(down * 2) * (down > Math.PI / 2 || jowl < 0 ? -1 : 0));
    return [
      HEAD_RADII[0] * width * Math.sin(angle),
      HEAD_RADII[1] * Math.cos(down),
      HEAD_RADII[2] * width * Math.cos(angle),
    ];
  });
  return s.paint(look.skin);
}

function nose(s: Assembly, look: GuestLook): void {
  s.paint(look.skin, 0.95).ball([0, -0.078, 0.276], [0.026, 0.02, 0.022]);
}

function muzzle(s: Assembly, colour: string, size: number): void {
  s.paint('#FFF3DF', 1, FINISH.face).ball([0, -0.125, 0.215], [0.125, 0.1, 0.09]);
  s.paint(colour, 1, FINISH.shiny).ball([0, -0.075, 0.295], [size, size * 0.7, size * 0.7]);
}

function antenna(s: Assembly, look: GuestLook, x: number): void {
  s.tube([x * 0.6, 0.22, 0, 0.016], [x * 0.7, 0.34, 0, 0.013], [x, 0.42, 0.02, 0.012]);
  s.paint(look.colours.accent, 1.1, FINISH.glowing).ball([x, 0.45, 0.02], 0.048);
}

export const HEADS: Record<Species, Part> = {
  human(s, look) {
    skull(s, look).pair(() => s.ball([0.31, -0.055, 0.02], [0.042, 0.058, 0.032]));
    nose(s, look);
  },
  elf(s, look) {
    skull(s, look).pair(() => s.tube([0.29, -0.06, 0.04, 0.04], [0.37, -0.02, 0.04, 0.045], [0.49, 0.08, 0, 0.004]));
    nose(s, look);
  },
  cat(s, look) {
    skull(s, look, 0.14).pair(() =>
      s.within({ at: [0.18, 0.19, 0.02], turn: [0, 0, -0.45], scale: [1, 1, 0.5] }, () => {
        s.paint(look.skin).lathe([0.125, -0.03, 0.085, 0.11, 0, 0.22]);
        s.paint(PINK).lathe([0.08, 0, 0.05, 0.1, 0, 0.17], { at: [0, 0, 0.055] });
      }),
    );
    s.paint(PINK, 0.95).ball([0, -0.085, 0.277], [0.026, 0.018, 0.018]);
    s.paint(INK).pair(() =>
      [-0.02, 0.025].map((y) => s.tube([0.23, y / 2 - 0.11, 0.2, 0.005], [0.38, y * 1.5 - 0.11, 0.18, 0.003])),
    );
  },
  dog(s, look) {
    skull(s, look).paint(look.skin, 0.72);
    s.pair(() => s.ball([0.32, 0.03, 0.02], [0.06, 0.18, 0.1], [0, 0, 0.3]));
    muzzle(s, INK, 0.04);
  },
  bear(s, look) {
    skull(s, look, 0.13).pair(() => s.ball([0.22, 0.23, 0], [0.1, 0.1, 0.055]));
    s.paint('#FFE3C8').pair(() => s.ball([0.225, 0.235, 0.035], [0.058, 0.058, 0.03]));
    muzzle(s, INK, 0.036);
  },
  rabbit(s, look) {
    skull(s, look, 0.13).pair(() =>
      s.within({ at: [0.15, 0.42, 0], turn: [0, 0, -0.17] }, () => {
        s.paint(look.skin).ball([0, 0, 0], [0.078, 0.23, 0.04]);
        s.paint(PINK).ball([0, 0, 0.022], [0.044, 0.16, 0.026]);
      }),
    );
    s.paint(PINK, 0.95).ball([0, -0.085, 0.277], [0.026, 0.018, 0.018]);
  },
  frog: (s, look) =>
    skull(s, look, 0.2)
      .paint(look.skin, 1, FINISH.face)
      .pair(() => s.ball([0.16, 0.19, 0.13], 0.125)),
  robot(s, look) {
    s.paint(look.skin, 1, FINISH.shiny).box([0, -0.01, 0], [0.3, 0.25, 0.25], undefined, 0.07);
    s.paint('#1F2D3A', 1, FINISH.face).box([0, -0.035, 0.235], [0.235, 0.18, 0.035], undefined, 0.03);
    s.paint(look.colours.accent).pair(() => s.ball([0.3, -0.02, 0], [0.055, 0.095, 0.095]));
    if (!look.hat) antenna(s.paint(STEEL), look, 0);
  },
  alien: (s, look) => skull(s, look, -0.12).pair(() => antenna(s.paint(look.skin), look, 0.22)),
  ghost(s, look) {
    skull(s, look, 0.16);
    if (look.hair ?? look.hat) return;
    s.tube([0, 0.2, -0.02, 0.12], [0.03, 0.32, -0.04, 0.06], [0.11, 0.39, -0.05, 0.008]);
  },
};
