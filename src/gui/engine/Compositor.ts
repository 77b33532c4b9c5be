import { Color4 } from '@babylonjs/core/Maths/math.color';
import type { Scene } from '@babylonjs/core/scene';
import type { Point, Pose, Rect } from '../kit/widget';
import { COLORS } from '../theme';
import { areaOf, type Moving, type SheetPlan } from './planSheets';
import { type Quad, QuadPainter } from './QuadPainter';
import { Sheet } from './Sheet';

function posed({ x, y }: Point, pivot: Point, pose: Pose): Point {
  const { scale = 1, rotation = 0 } = pose;
  const [cos, sin] = [Math.cos(rotation) * scale, Math.sin(rotation) * scale];
  return {
    x: pivot.x + (pose.x ?? 0) + (x - pivot.x) * cos - (y - pivot.y) * sin,
    y: pivot.y + (pose.y ?? 0) + (x - pivot.x) * sin + (y - pivot.y) * cos,
  };
}

/** Keeps a texture for each planned sheet, and draws them in order, each where its motions have taken it. */
export class Compositor {
  reducedMotion = false;
  /** What a modal's scrim is drawn in, which depends on what lies behind it. */
  scrim: string = COLORS.scrim;
  private readonly painter: QuadPainter;
  private readonly sheets = new Map<string, Sheet>();
  /** How long each moving widget has been there, in ms. */
  private ages = new Map<string, number>();
  private plans: readonly SheetPlan[] = [];
  private changed = true;

  constructor(private readonly scene: Scene) {
    const engine = scene.getEngine();
    this.painter = new QuadPainter(engine);
    engine.onContextRestoredObservable.add(() => {
      this.disposeSheets(() => true);
      this.changed = true;
    });
  }

  get isReady(): boolean {
    return this.painter.isReady;
  }

  get needsDraw(): boolean {
    return this.changed || this.plans.some(({ live }) => live);
  }

  setPlans(plans: readonly SheetPlan[]): void {
    // Only the topmost modal dims what is behind it, or two would leave the café in the dark.
    const scrim = plans.findLast(({ tint }) => tint === COLORS.scrim);
    this.plans = plans.filter((plan) => plan.tint !== COLORS.scrim || plan === scrim);
    this.changed = true;
    const ids = new Set(plans.map(({ id }) => id));
    this.disposeSheets((id) => !ids.has(id));
    this.ages = new Map(plans.flatMap(({ moving }) => moving.map(({ id }) => [id, this.ages.get(id) ?? 0])));
  }

  advance(ms: number): void {
    for (const moving of this.plans.flatMap((plan) => plan.moving)) {
      if (!this.isFrozen(moving) && (this.ages.get(moving.id) ?? 0) < moving.motion.durationMs) this.changed = true;
    }
    for (const [id, age] of this.ages) this.ages.set(id, age + ms);
  }

  draw(canvas: Rect, pixelRatio: number, shake: Point): void {
    if (!this.painter.isReady) return;
    this.changed = false;
    const quads = this.plans.map((plan) => this.quadOf(plan, pixelRatio, plan.tint ? {} : shake));
    this.painter.paint(
      quads.filter(({ color }) => color[3] > 0),
      canvas,
    );
  }

  private quadOf(plan: SheetPlan, pixelRatio: number, shake: Pose): Quad {
    const sheet = plan.tint ? undefined : this.updatedSheet(plan, pixelRatio);
    const { x, y, width, height } = sheet?.area ?? areaOf(plan);
    const poses = plan.moving.map((moving) => ({ pivot: moving.pivot, pose: this.poseOf(moving) }));
    poses.push({ pivot: { x, y }, pose: shake });
    const moved = (point: Point): Point => poses.reduce((at, { pivot, pose }) => posed(at, pivot, pose), point);
    const { r, g, b, a } = Color4.FromHexString(plan.tint === COLORS.scrim ? this.scrim : (plan.tint ?? '#FFFFFFFF'));
    const alpha = poses.reduce((product, { pose }) => product * Math.min(1, Math.max(0, pose.alpha ?? 1)), a);
    return {
      topLeft: moved({ x, y }),
      topRight: moved({ x: x + width, y }),
      bottomLeft: moved({ x, y: y + height }),
      color: [r * alpha, g * alpha, b * alpha, alpha],
      texture: sheet?.texture,
      clip: plan.clip,
    };
  }

  private updatedSheet(plan: SheetPlan, pixelRatio: number): Sheet {
    const sheet = this.sheets.get(plan.id) ?? new Sheet(this.scene);
    this.sheets.set(plan.id, sheet);
    sheet.update(plan, pixelRatio);
    return sheet;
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
      sheet.dispose();
      this.sheets.delete(id);
    }
  }
}
