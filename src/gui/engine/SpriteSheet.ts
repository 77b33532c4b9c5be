import { Constants } from '@babylonjs/core/Engines/constants';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Scene } from '@babylonjs/core/scene';
import { Atlas, GUTTER, type Slot } from './Atlas';
import { areaOf, type SheetPlan } from './planSheets';
import type { Quad } from './QuadPainter';
import { quadOfStamp } from './quadOfStamp';
import { stampsOf } from './stampsOf';

function paintSlot(context: CanvasRenderingContext2D, { sprite, rect, density }: Slot): void {
  context.clearRect(rect.x - GUTTER, rect.y - GUTTER, rect.width + 2 * GUTTER, rect.height + 2 * GUTTER);
  context.save();
  context.beginPath();
  context.rect(rect.x, rect.y, rect.width, rect.height);
  context.clip();
  context.translate(rect.x, rect.y);
  context.scale(density, density);
  context.translate(-sprite.box.x, -sprite.box.y);
  sprite.paint(context);
  context.restore();
}

/** A texture that holds a scene's sprites side by side, and shows as a quad for each stamp. */
export class SpriteSheet {
  texture: DynamicTexture | undefined;
  quads: readonly Quad[] = [];
  private readonly atlas = new Atlas();
  private painted = new Set<Slot>();
  private plan: SheetPlan | null = null;

  constructor(private readonly scene: Scene) {}

  /** @param pixelRatio Device pixels to a GUI pixel. */
  update(plan: SheetPlan, pixelRatio: number): void {
    const { atlas } = this;
    const { sprites } = plan;
    if (!sprites || (plan === this.plan && !sprites.isLive)) return;
    this.plan = plan;
    const stamps = stampsOf(sprites, plan.area ?? areaOf(plan));
    const used = stamps.map(({ sprite }) => sprite);
    if (atlas.hold(used, pixelRatio * (sprites.unit ?? 1))) this.paint(`${plan.name} sprites`);
    this.quads = stamps.flatMap((stamp) => quadOfStamp(stamp, atlas, pixelRatio) ?? []);
  }

  dispose(): void {
    this.texture?.dispose();
  }

  private paint(name: string): void {
    const { area, filled } = this.atlas;
    const { width, height } = area;
    const sampling = Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
    const texture = (this.texture ??= new DynamicTexture(name, { width, height }, this.scene, false, sampling));
    const size = texture.getSize();
    if (size.width !== width || size.height !== height) texture.scaleTo(width, height);
    const context = texture.getContext() as unknown as CanvasRenderingContext2D;
    for (const slot of filled) if (!this.painted.has(slot)) paintSlot(context, slot);
    this.painted = new Set(filled);
    const [invertY, premultiplied] = [false, true];
    texture.update(invertY, premultiplied);
  }
}
