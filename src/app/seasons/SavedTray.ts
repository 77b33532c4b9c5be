import { replayTray } from '../../rules/puzzles/tray/replayTray';
import { startTray } from '../../rules/puzzles/tray/trayGame';
import type { TrayConfig, TrayLog, TrayState } from '../../rules/puzzles/tray/types';
import type { SaveStore } from '../../save/SaveStore';
import type { JourneySave } from '../../save/sections/journey';

type Entry = NonNullable<JourneySave['unfinishedTrays']>[number];

/** A tray as it was dealt, and as it stands after its moves. */
export interface TraySitting {
  readonly seed: number;
  readonly moves: TrayLog;
  readonly state: TrayState;
  /** The record as the game began. */
  readonly bestBefore: number;
}

/** The place in the save of one stage's tray, or the endless one's, for as long as it is unfinished. */
export class SavedTray {
  private readonly id: string;

  /** @param fixedSeed From `?seed=`. Such a game sets no record, so it must not go on as an ordinary one. */
  constructor(
    private readonly save: SaveStore,
    name: string,
    fixedSeed: number | undefined,
  ) {
    this.id = fixedSeed === undefined ? name : `${name}@${fixedSeed}`;
  }

  get entry(): Entry | undefined {
    return this.save.data.journey.unfinishedTrays?.find(({ id }) => id === this.id);
  }

  resume(config: TrayConfig): TraySitting | null {
    const { entry } = this;
    const state = entry && replayTray(startTray(config, entry.seed), entry.moves);
    return state ? { ...entry, state } : null;
  }

  keep({ seed, bestBefore }: TraySitting, moves: TrayLog): void {
    this.write([{ id: this.id, seed, moves, bestBefore }]);
  }

  forget(): void {
    if (this.entry) this.write([]);
  }

  private write(own: readonly Entry[]): void {
    const { journey } = this.save.data;
    const others = journey.unfinishedTrays?.filter(({ id }) => id !== this.id) ?? [];
    this.save.updateQuietly({ journey: { ...journey, unfinishedTrays: [...others, ...own] } });
  }
}

export function dealSitting(config: TrayConfig, seed: number, bestBefore = 0): TraySitting {
  return { seed, moves: [], state: startTray(config, seed), bestBefore };
}

export const ENDLESS_TRAY = 'endless';

export function stageTrayName(season: string, index: number): string {
  return `${season}/${index + 1}`;
}
