/** Turns the timestamps of frames and inputs into ms of play, leaving out the time spent paused. */
export class PlayClock {
  hasRun = false;
  private originMs = 0;

  /** @param stoppedAtMs How far an earlier sitting had run. */
  constructor(private stoppedAtMs: number | null = 0) {}

  get isRunning(): boolean {
    return this.stoppedAtMs === null;
  }

  at(timeStamp: number): number {
    return this.stoppedAtMs ?? timeStamp - this.originMs;
  }

  stop(timeStamp: number): void {
    this.stoppedAtMs = this.at(timeStamp);
  }

  /** @param runUpMs Goes on from this much earlier, so that the player can find the beat again. */
  run(timeStamp: number, runUpMs = 0): void {
    this.originMs = timeStamp - Math.max(0, this.at(timeStamp) - runUpMs);
    this.stoppedAtMs = null;
    this.hasRun = true;
  }
}
