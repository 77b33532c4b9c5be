import { Camera } from '@babylonjs/core/Cameras/camera';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import type { Point, Pose, Rect } from '../kit/widget';
import { COLORS } from '../theme';
import { measureFontsOnCanvas } from './measureOnCanvas';
import { LONGEST_WAIT_MS, PaintRation } from './PaintRation';
import { areaOf, type Moving, type SheetPlan } from './planSheets';
import { type Batch, QuadPainter, WHOLE_TEXTURE } from './QuadPainter';
import { intersection } from './rects';
import { Sheet } from './Sheet';
import { SpriteSheet } from './SpriteSheet';
import { combined, type Transform, transformOf, UNMOVED } from './transforms';

/** For a screen that changes on every frame. */
const MOST_DISCARDED = 24;
const KEPT = 'kept ';

function sheetIdOf({ id, kept }: SheetPlan): string {
  return kept ? KEPT + kept : id;
}

/** The part of the canvas that a sheet may show on. */
function clipOf({ clip, area, sprites }: SheetPlan, { x, y, cos, sin }: Transform): Rect {
  if (!sprites || sprites.overflows || !area || sin !== 0) return clip;
  const { width, height } = area;
  return intersection(clip, { x: x + cos * area.x, y: y + cos * area.y, width: cos * width, height: cos * height });
}

/** Keeps a texture for each planned sheet, and draws them in order, each where its motions have taken it. */
export class Compositor {
  reducedMotion = false;
  /** What a modal's scrim is drawn in, which depends on what lies behind it. */
  scrim: string = COLORS.scrim;
  private readonly painter: QuadPainter;
  private readonly ration = new PaintRation();
  private readonly camera: Camera;
  private readonly sheets = new Map<string, Sheet | SpriteSheet>();
  /** How long each moving widget has been there, in ms. */
  private ages = new Map<string, number>();
  /** The ids of the plans that have been painted. */
  private shown = new Set<string>();
  /** Disposed of in the frame after a change of screen, which has enough to do. */
  private readonly discarded: (Sheet | SpriteSheet)[] = [];
  private ahead: readonly SheetPlan[] = [];
  private plans: readonly SheetPlan[] = [];
  private changed = true;
  private hasNewPlans = false;

  constructor(private readonly scene: Scene) {
    const engine = scene.getEngine();
    // Babylon's own way has the browser lay the page out, twice for each size of each face.
    engine.getFontOffset = measureFontsOnCanvas();
    this.painter = new QuadPainter(engine);
    this.camera = new Camera('gui', Vector3.Zero(), scene, false);
    engine.onContextRestoredObservable.add(() => {
      this.disposeSheets(() => true);
      this.changed = true;
    });
  }

  get isReady(): boolean {
    return this.painter.isReady;
  }

  get needsDraw(): boolean {
    return this.changed || this.plans.some(({ sprites }) => sprites?.isLive);
  }

  /** @param screens The ids of those that are open. */
  setPlans(plans: readonly SheetPlan[], screens: readonly string[] = []): void {
    // Only the topmost modal dims what is behind it, or two would leave the café in the dark.
    const scrim = plans.findLast(({ tint }) => tint === COLORS.scrim);
    this.plans = plans.filter((plan) => plan.tint !== COLORS.scrim || plan === scrim);
    this.changed = this.hasNewPlans = true;
    const ids = new Set(plans.map(({ id }) => id));
    this.shown = new Set([...this.shown].filter((id) => ids.has(id)));
    const used = new Set(plans.map(sheetIdOf));
    const isKept = (id: string): boolean => screens.some((screen) => id.startsWith(`${KEPT}${screen}/`));
    this.disposeSheets((id) => !used.has(id) && !isKept(id));
    this.ahead = this.ahead.filter((plan) => isKept(sheetIdOf(plan)));
    this.ages = new Map(plans.flatMap(({ moving }) => moving.map(({ id }) => [id, this.ages.get(id) ?? 0])));
  }

  /** Paints the kept sheets among these that are not on show, as frames have time for it. */
  paintAhead(plans: readonly SheetPlan[]): void {
    this.ahead = [...this.ahead, ...plans.filter(({ kept }) => kept)];
  }

  advance(ms: number): void {
    this.ration.advance(ms, this.changed);
    if (!this.hasNewPlans || this.discarded.length > MOST_DISCARDED)
      for (const sheet of this.discarded.splice(0)) sheet.dispose();
    const isUnderWay = (moving: Moving): boolean =>
      !this.isFrozen(moving) && (this.ages.get(moving.id) ?? 0) < moving.motion.durationMs;
    this.changed ||= this.plans.some(({ moving }) => moving.some(isUnderWay));
    for (const [id, age] of this.ages) this.ages.set(id, age + ms);
  }

  draw(canvas: Rect, pixelRatio: number, shake: Point): void {
    if (!this.painter.isReady) return;
    const shaken = transformOf(shake);
    const batches = this.ration.spend(this.hasNewPlans, () => {
      // A serve brings a ticket, a toast and two labels at once. What is coming in has the first claim.
      const waiting = this.plans.filter((plan) => this.isEntering(plan) && !this.ration.take());
      const drawn = this.plans.flatMap((plan) =>
        waiting.includes(plan) ? [] : this.batchOf(plan, pixelRatio, shaken),
      );
      this.ahead = this.ahead.filter((plan) => !this.paintedAhead(plan, pixelRatio));
      return drawn;
    });
    // The scene itself is never rendered. This is the cue on which Babylon GUI paints each texture that has changed.
    this.scene.onBeforeCameraRenderObservable.notifyObservers(this.camera);
    [this.changed, this.hasNewPlans] = [this.ration.isBehind, false];
    this.painter.paint(
      batches.filter(({ quads, transform }) => quads.length > 0 && transform.alpha > 0),
      canvas,
    );
  }

  private batchOf(plan: SheetPlan, pixelRatio: number, shaken: Transform): Batch {
    const moved = plan.moving.reduce(
      (inner, moving) => combined(inner, transformOf(this.poseOf(moving), moving.pivot)),
      UNMOVED,
    );
    if (plan.tint) {
      const color = plan.tint === COLORS.scrim ? this.scrim : plan.tint;
      const quad = { rect: areaOf(plan), uv: WHOLE_TEXTURE, transform: UNMOVED, color };
      return { quads: [quad], transform: moved, texture: undefined, clip: plan.clip };
    }
    const sheet = this.sheetOf(plan);
    const canWait = plan.isUnhurried && this.shown.has(plan.id);
    sheet.update(plan, pixelRatio, () => !canWait || this.ration.take());
    this.shown.add(plan.id);
    const transform = combined(moved, shaken);
    return { quads: sheet.quads, transform, texture: sheet.texture, clip: clipOf(plan, transform) };
  }

  private sheetOf(plan: SheetPlan): Sheet | SpriteSheet {
    const sheet =
      this.sheets.get(sheetIdOf(plan)) ??
      (plan.sprites ? new SpriteSheet(this.scene) : new Sheet(this.scene, () => (this.changed = true)));
    this.sheets.set(sheetIdOf(plan), sheet);
    return sheet;
  }

  /** False if it has to wait for another frame. */
  private paintedAhead(plan: SheetPlan, pixelRatio: number): boolean {
    if (this.plans.some(({ kept }) => kept === plan.kept)) return true;
    if (!this.ration.take()) return false;
    this.sheetOf(plan).update(plan, pixelRatio);
    return true;
  }

  private isEntering({ id, tint, moving }: SheetPlan): boolean {
    const isYoung = (mover: Moving): boolean =>
      mover.motion.durationMs < Infinity && (this.ages.get(mover.id) ?? 0) < LONGEST_WAIT_MS;
    return !tint && !this.shown.has(id) && moving.some(isYoung);
  }

  private isFrozen({ motion }: Moving): boolean {
    return this.reducedMotion && !motion.essential && motion.durationMs === Infinity;
  }

  /** Under reduced motion a loop stands still, and anything else only fades. */
  private poseOf(moving: Moving): Pose {
    const { id, motion } = moving;
    if (this.isFrozen(moving)) return motion.at(0);
    const pose = motion.at(Math.min(motion.durationMs, this.ages.get(id) ?? 0));
    return this.reducedMotion && !motion.essential ? { ...motion.at(motion.durationMs), alpha: pose.alpha } : pose;
  }

  private disposeSheets(isGone: (id: string) => boolean): void {
    for (const [id, sheet] of this.sheets) {
      if (!isGone(id)) continue;
      this.discarded.push(sheet);
      this.sheets.delete(id);
    }
  }
}
