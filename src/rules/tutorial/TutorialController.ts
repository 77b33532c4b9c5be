export type TutorialStep = 'guide' | 'celebrate' | 'explain' | 'done';

/** Groups of control ids. The groups come in order; within one, any order will do. */
export type TutorialScript = readonly (readonly string[])[];

/** Every player is taught on the same deal. */
export const TUTORIAL_SEED = 4;
export const CELEBRATION_MS = 1800;

/** Leads a player through a first move, cheers, explains the goal, and hands over. The game's clock waits meanwhile. */
export class TutorialController {
  private current: TutorialStep = 'guide';
  private remaining: TutorialScript;
  private celebratedMs = 0;

  constructor(script: TutorialScript) {
    this.remaining = script.filter((group) => group.length > 0);
    if (this.remaining.length === 0) throw new RangeError('A tutorial needs at least one control to teach.');
  }

  get step(): TutorialStep {
    return this.current;
  }

  get isDone(): boolean {
    return this.current === 'done';
  }

  /** The controls to highlight. The finger points at the first. */
  get targets(): readonly string[] {
    return this.current === 'guide' ? (this.remaining[0] ?? []) : [];
  }

  allows(control: string): boolean {
    return this.isDone || this.targets.includes(control);
  }

  /** The player used a control. */
  performed(control: string): void {
    if (!this.targets.includes(control)) return;
    const rest = this.targets.filter((target) => target !== control);
    this.remaining = [...(rest.length > 0 ? [rest] : []), ...this.remaining.slice(1)];
    if (this.remaining.length === 0) this.current = 'celebrate';
  }

  tick(ms: number): void {
    if (this.current !== 'celebrate') return;
    this.celebratedMs += ms;
    if (this.celebratedMs >= CELEBRATION_MS) this.current = 'explain';
  }

  /** The player has read the explanation. */
  confirm(): void {
    if (this.current === 'explain') this.current = 'done';
  }

  skip(): void {
    this.current = 'done';
  }
}
