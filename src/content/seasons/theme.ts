import type { Colour } from '../looks';

export const PARTICLE_TYPES = ['petals', 'snow', 'leaves', 'none'] as const;
export type ParticleType = (typeof PARTICLE_TYPES)[number];

export interface SeasonTheme {
  /** Top to bottom. */
  readonly backgroundGradient: readonly [Colour, Colour, Colour];
  readonly accentColor: Colour;
  readonly boardTint: Colour;
  readonly particleType: ParticleType;
  /** Eight colours. */
  readonly tilePalette: readonly Colour[];
  /** A picture in the pack's folder, laid over the gradient. */
  readonly backgroundImage?: string;
}

/** Season 1's. It stands in for every field that a pack leaves out. */
export const DEFAULT_THEME: SeasonTheme = {
  backgroundGradient: ['#0E1430', '#16204A', '#2A2E5E'],
  accentColor: '#FF8FB8',
  boardTint: '#1B2350',
  particleType: 'petals',
  tilePalette: ['#FF6F9F', '#FFC93C', '#3DD6F0', '#5FDB7A', '#A98BFF', '#FF9248', '#5B8CFF', '#F2545B'],
};
