export type WalkAction = 'forward' | 'back' | 'left' | 'right';

/** Counts how long each walking key is down, so that a tap between two slow frames still takes its step. */
export class WalkKeys {
  private readonly held = new Map<string, { readonly action: WalkAction; since: number }>();
  private heldMs: Partial<Record<WalkAction, number>> = {};

  press(code: string, action: WalkAction, at: number): void {
    if (!this.held.has(code)) this.held.set(code, { action, since: at });
  }

  lift(code: string, at: number): void {
    const key = this.held.get(code);
    if (key) this.count(key.action, at - key.since);
    this.held.delete(code);
  }

  clear(): void {
    this.held.clear();
    this.heldMs = {};
  }

  /** The share of the frame that ends now for which each way was held, from 0 to 1. */
  take(frameMs: number, now: number): (action: WalkAction) => number {
    for (const key of this.held.values()) {
      this.count(key.action, now - key.since);
      key.since = now;
    }
    const spent = this.heldMs;
    this.heldMs = {};
    return (action) => Math.min(1, (spent[action] ?? 0) / Math.max(1, frameMs));
  }

  private count(action: WalkAction, ms: number): void {
    this.heldMs[action] = (this.heldMs[action] ?? 0) + Math.max(0, ms);
  }
}
