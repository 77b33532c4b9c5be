import type { SceneFile } from '../../cafe/schema/sceneFile';

/**
 * The revision on disk that each step began from. Undo can cross the opening of a newer file, and a step from before
 * it must not overwrite what it never contained.
 */
export class Revisions {
  private readonly steps = new WeakMap<SceneFile, { revision: string }>();
  private origin = { revision: '' };
  private readonly origins = [this.origin];

  /** Of the present step. */
  get current(): string {
    return this.origin.revision;
  }

  /** `step` was opened while the disk held `revision`. */
  open(step: SceneFile, revision: string): void {
    this.origin = { revision };
    this.origins.push(this.origin);
    this.steps.set(step, this.origin);
  }

  /** A step not seen before descends from the one that was present. */
  moveTo(step: SceneFile): void {
    this.origin = this.steps.get(step) ?? this.origin;
    this.steps.set(step, this.origin);
  }

  /** This page has saved over `before`, so whatever could replace that can replace `after`. */
  saved(before: string, after: string): void {
    for (const origin of this.origins) if (origin.revision === before) origin.revision = after;
  }
}
