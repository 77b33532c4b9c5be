import { GAME_KINDS, type GameKind, NO_AIDS } from '../../../rules/brewing/types';
import { AID_OF } from './BrewingOdds';
import { playByBot } from './playByBot';
import { type SkillName, SKILLS } from './skills';

export interface BrewingRow {
  readonly game: GameKind;
  readonly skill: SkillName;
  /** The perk or equipment in play. */
  readonly aid: string;
  /** Shares of the games played. For latte art, `top` counts rank A. */
  readonly top: number;
  readonly off: number;
}

export function measureGame(game: GameKind, skill: SkillName, isAided: boolean, deals: number): BrewingRow {
  const aid = isAided ? AID_OF[game] : undefined;
  const aids = aid ? { ...NO_AIDS, [aid]: true } : NO_AIDS;
  const results = Array.from({ length: deals }, (_, deal) => playByBot(game, String(deal), SKILLS[skill], aids));
  return {
    game,
    skill,
    aid: aid ?? 'none',
    top: results.filter(({ grade, rank }) => (rank ? rank === 'A' : grade === 'perfect')).length / deals,
    off: results.filter(({ grade }) => grade === 'off').length / deals,
  };
}

/** Every game by every bot, on the same deals with and without the aid that bears on it. */
export function measureBrewing(deals = 100): BrewingRow[] {
  return GAME_KINDS.flatMap((game) =>
    (Object.keys(SKILLS) as SkillName[]).flatMap((skill) =>
      (AID_OF[game] ? [false, true] : [false]).map((isAided) => measureGame(game, skill, isAided, deals)),
    ),
  );
}
