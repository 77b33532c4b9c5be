export type RewardPlacement = 'tip_boost' | 'run_revive' | 'classic_rescue';
