import type { PointerTouch } from '../../platform/input/events';

/** GUI pixels. */
export const STAGE_SPACING = 116;
const BELOW_FIRST = 104;
const ABOVE_LAST = 190;
const DRAG_THRESHOLD = 8;

/** A glide covers 63% of what is left in this time. */
const GLIDE_MS = 130;
/** A fling carries on as far as the finger would have gone in this time. */
const FLING_MS = 260;
/** A finger that has rested this long before lifting does not fling. */
const REST_MS = 90;

interface Grip {
  readonly id: number;
  readonly startY: number;
  readonly startOffset: number;
  last: PointerTouch;
  /** Pixels a ms. */
  speed: number;
}

/** How far the journey map is scrolled, under a finger, a wheel or the keys. 0 shows stage 1 at the bottom. */
export class MapScroll {
  private dragged = false;
  private position = 0;
  private target = 0;
  private grip: Grip | null = null;

  constructor(
    private readonly stageCount: number,
    private readonly viewHeight: () => number,
  ) {}

  get offset(): number {
    return this.clamp(this.position);
  }

  /** From 0 at the bottom to 1 at the top. */
  get fraction(): number {
    return this.offset / Math.max(1, this.clamp(Infinity));
  }

  get isAtRest(): boolean {
    return this.position === this.target;
  }

  /** Whether the last touch moved too far to be a tap. It answers yes only once. */
  takeDrag(): boolean {
    const { dragged } = this;
    this.dragged = false;
    return dragged;
  }

  /** Where a stage's centre is on the screen. */
  yOf(index: number): number {
    return Math.round(this.viewHeight() - BELOW_FIRST - index * STAGE_SPACING + this.offset);
  }

  /** The stage nearest the middle of the view, once any glide has ended. */
  get centredStage(): number {
    return Math.round((this.clamp(this.target) - this.offsetFor(0)) / STAGE_SPACING);
  }

  jumpTo(index: number): void {
    this.position = this.target = this.clamp(this.offsetFor(index));
  }

  glideTo(index: number): void {
    this.target = this.clamp(this.offsetFor(index));
  }

  /** @param pixels Towards the later stages. */
  glideBy(pixels: number): void {
    this.target = this.clamp(this.clamp(this.target) + pixels);
  }

  /** @param touch With `y` on the screen. */
  pointer(touch: PointerTouch): void {
    if (touch.phase === 'down') {
      this.grip = { id: touch.id, startY: touch.y, startOffset: this.offset, last: touch, speed: 0 };
      this.target = this.offset;
      this.dragged = false;
      return;
    }
    const { grip } = this;
    if (grip?.id !== touch.id) return;
    const elapsedMs = touch.timeStamp - grip.last.timeStamp;
    if (touch.phase === 'move') {
      this.dragged ||= Math.abs(touch.y - grip.startY) > DRAG_THRESHOLD;
      if (this.dragged) this.position = this.target = this.clamp(grip.startOffset + touch.y - grip.startY);
      if (elapsedMs > 0) grip.speed = (grip.speed + (touch.y - grip.last.y) / elapsedMs) / 2;
      grip.last = touch;
      return;
    }
    if (touch.phase === 'up' && this.dragged && elapsedMs < REST_MS) this.glideBy(grip.speed * FLING_MS);
    this.grip = null;
  }

  /** @returns Whether the map moved. */
  advance(ms: number): boolean {
    if (this.isAtRest) return false;
    const left = (this.target - this.position) * Math.exp(-ms / GLIDE_MS);
    this.position = Math.abs(left) < 0.5 ? this.target : this.target - left;
    return true;
  }

  private offsetFor(index: number): number {
    return index * STAGE_SPACING + BELOW_FIRST - this.viewHeight() * 0.42;
  }

  private clamp(offset: number): number {
    const top = (this.stageCount - 1) * STAGE_SPACING + BELOW_FIRST + ABOVE_LAST - this.viewHeight();
    return Math.max(0, Math.min(top, offset));
  }
}
