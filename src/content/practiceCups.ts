import type { GameKind, Handling } from '../rules/brewing/types';
import { type Pour, RUSH_POURS } from './pours';

export interface PracticeCup {
  /** What is in the cup before the game. */
  readonly holds: readonly Pour[];
  readonly name: { readonly ko: string; readonly en: string };
  readonly pour: Pour;
  readonly handling: Handling;
}

const { espresso, steamedMilk, water, ice } = RUSH_POURS;
const milk = { name: { ko: '스팀 우유', en: 'Steamed milk' }, pour: steamedMilk, handling: 'milk' } as const;

/** What each game is practised on. */
export const PRACTICE_CUPS: Readonly<Record<GameKind, PracticeCup>> = {
  rhythm: {
    holds: [],
    name: { ko: '에스프레소', en: 'Espresso' },
    pour: { ...espresso, volume: 160 },
    handling: 'base',
  },
  steam: { holds: [espresso], ...milk },
  timing: {
    holds: [steamedMilk, espresso],
    name: { ko: '카라멜', en: 'Caramel' },
    pour: { form: 'syrup', colour: '#C9772F', density: 1.3, volume: 45 },
    handling: 'topping',
  },
  tray: { holds: [water, espresso], name: { ko: '얼음', en: 'Ice' }, pour: ice, handling: 'ice' },
  match: {
    holds: [{ ...water, colour: '#F7E27A', opacity: 0.5 }, ice],
    name: { ko: '레몬 트위스트', en: 'Lemon twist' },
    pour: { form: 'garnish', colour: '#FFD93B', density: 1, volume: 0 },
    handling: 'garnish',
  },
  latteArt: { holds: [espresso, { ...steamedMilk, volume: 260 }], ...milk },
};
