import type { BrewingAids, GameKind, GameResult } from '../../../rules/brewing/types';
import type { Random } from '../../../rules/Random';
import { playByBot } from './playByBot';
import { type SkillName, SKILLS } from './skills';

export const AID_OF: Readonly<Partial<Record<GameKind, keyof BrewingAids>>> = {
  steam: 'steamPerk',
  tray: 'puzzlePerk',
  match: 'puzzlePerk',
  latteArt: 'premiumSteamer',
};

/** Results of games that bots really played, kept so that a whole campaign can draw from them cheaply. */
export class BrewingOdds {
  private readonly played = new Map<string, GameResult>();

  /** @param deals How many different deals of each game are drawn from. */
  constructor(private readonly deals = 30) {}

  draw(kind: GameKind, skill: SkillName, aids: BrewingAids, random: Random): GameResult {
    const aid = AID_OF[kind];
    const seed = String(random.int(1, this.deals));
    const key = [kind, skill, aid && aids[aid], seed].join();
    const result = this.played.get(key) ?? playByBot(kind, seed, SKILLS[skill], aids);
    this.played.set(key, result);
    return result;
  }
}
