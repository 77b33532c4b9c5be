/** Chrome now and then reports a jump of half the window as the hidden cursor wraps round. In CSS pixels. */
const LARGEST_REAL_MOVE = 350;
/** A slow frame delivers all its movement in one event, so more is allowed after a wait. */
const SLOW_FRAME = { pixelsPerMs: 3, longestMs: 400 };

export interface LockListener {
  onChange(): void;
  onMove(dx: number, dy: number): void;
  /** @param at Where the cursor was frozen, in CSS pixels. */
  onClick(at: { x: number; y: number }): void;
}

/**
 * Asks for the lock itself, since Babylon swallows a refusal. Chrome refuses for a second after Esc and a sandboxed
 * frame refuses for good; the cursor then simply stays free.
 */
export class PointerLock {
  private wanted = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    document.addEventListener('pointerlockchange', () => {
      // A lock can be granted late, after whatever asked for it has ended.
      if (this.isLocked && !this.wanted) document.exitPointerLock();
    });
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  request(): void {
    this.wanted = true;
    const ask = async (): Promise<void> => this.canvas.requestPointerLock();
    ask().catch(() => (this.wanted = false));
  }

  release(): void {
    this.wanted = false;
    if (this.isLocked) document.exitPointerLock();
  }

  listen(listener: LockListener, signal: AbortSignal): void {
    let movedAt = performance.now();
    const onMove = ({ movementX, movementY, timeStamp }: MouseEvent): void => {
      const limit =
        LARGEST_REAL_MOVE + SLOW_FRAME.pixelsPerMs * Math.min(SLOW_FRAME.longestMs, Math.max(0, timeStamp - movedAt));
      movedAt = timeStamp;
      if (this.isLocked && Math.hypot(movementX, movementY) < limit) listener.onMove(movementX, movementY);
    };
    const onButton = ({ button, clientX, clientY }: MouseEvent): void => {
      if (!this.isLocked) return;
      if (button === 0) listener.onClick({ x: clientX, y: clientY });
      if (button === 2) this.release();
    };
    document.addEventListener('pointerlockchange', () => listener.onChange(), { signal });
    this.canvas.addEventListener('mousemove', onMove, { signal });
    this.canvas.addEventListener('mousedown', onButton, { signal });
    signal.addEventListener('abort', () => this.release());
  }
}
