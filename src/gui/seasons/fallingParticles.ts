import type { SeasonTheme } from '../../content/seasons/theme';
import { column, FILL_PARENT } from '../kit/boxes';
import type { Motion, Viewport, Widget } from '../kit/widget';
import { particle } from './motifs';

const COUNT = 8;
/** Above and below the screen, so that a particle never pops in or out. */
const MARGIN = 60;

/** Spreads evenly over 0 to 1 however many are taken, which chance would not. */
const spread = (index: number, step: number): number => (0.3 + index * step) % 1;

function fall(index: number, height: number): Motion {
  const pixelsPerMs = 0.028 + 0.022 * spread(index, 0.755);
  const span = height + MARGIN * 2;
  return {
    durationMs: Infinity,
    at: (ms) => {
      const sway = ms / (1300 + 110 * index) + index * 2;
      return {
        x: 26 * Math.sin(sway),
        y: ((spread(index, 0.382) * span + ms * pixelsPerMs) % span) - MARGIN,
        rotation: index + 0.7 * Math.cos(sway) + ms / 5000,
        alpha: 0.9,
      };
    },
  };
}

/** The season's petals, flakes or leaves, drifting down the screen. Each is a tiny texture that only moves. */
export function fallingParticles({ height }: Viewport, theme: SeasonTheme): Widget {
  return column(
    { key: 'particles', pin: FILL_PARENT, passThrough: true },
    Array.from({ length: theme.particleType === 'none' ? 0 : COUNT }, (_, index) =>
      particle(theme, Math.round(16 + 12 * spread(index, 0.755)), {
        pin: { left: `${Math.round(((index + 0.3) / COUNT) * 100)}%`, top: 0 },
        motion: fall(index, height),
      }),
    ),
  );
}
