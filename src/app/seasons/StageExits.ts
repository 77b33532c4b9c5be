import type { LossReason } from '../../gui/seasons/stageResult';
import type { StageResult } from '../../rules/journey/types';
import type { Exits } from '../Services';

/** How one attempt at a stage is left. */
export interface StageExits extends Pick<Exits, 'signal' | 'openSettings'> {
  /** Stars are kept as soon as they are earned, so leaving early does not lose them. */
  onProgress(result: StageResult): void;
  /** @param lossReason What stopped play. It is shown only if the stage was lost. */
  onEnded(result: StageResult, lossReason: LossReason): void;
  onRestart(): void;
  onQuit(): void;
}
