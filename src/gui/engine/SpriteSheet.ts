import type { Scene } from '@babylonjs/core/scene';
import { Atlas } from './Atlas';
import { areaOf, type SheetPlan } from './planSheets';
import type { Quad } from './QuadPainter';
import { quadOfStamp } from './quadOfStamp';
import { Sheet } from './Sheet';
import { stampsOf } from './stampsOf';

/** A sheet that holds a scene's sprites side by side, and shows as a quad for each stamp. */
export class SpriteSheet {
  quads: readonly Quad[] = [];
  private readonly sheet: Sheet;
  private readonly atlas = new Atlas();
  private plan: SheetPlan | null = null;

  constructor(scene: Scene) {
    this.sheet = new Sheet(scene);
  }

  get texture(): Sheet['texture'] {
    return this.sheet.texture;
  }

  /** @param pixelRatio Device pixels to a GUI pixel. */
  update(plan: SheetPlan, pixelRatio: number): void {
    const { atlas } = this;
    const scene = plan.sprites;
    if (!scene || (plan === this.plan && !scene.isLive)) return;
    this.plan = plan;
    const stamps = stampsOf(scene, plan.area ?? areaOf(plan));
    const used = stamps.map(({ sprite }) => sprite);
    if (atlas.hold(used, pixelRatio * (scene.unit ?? 1))) {
      const { area, marks } = atlas;
      this.sheet.update({ id: plan.id, marks, area, clip: area, moving: [] }, 1);
    }
    this.quads = stamps.flatMap((stamp) => quadOfStamp(stamp, atlas, pixelRatio) ?? []);
  }

  dispose(): void {
    this.sheet.dispose();
  }
}
