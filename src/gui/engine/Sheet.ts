import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Rect } from '../kit/widget';
import { controlFor, PaintedControl } from './controlFor';
import { damageBetween, type Part, partsOf } from './damage';
import { areaOf, type SheetPlan } from './planSheets';
import { type Quad, WHOLE_TEXTURE } from './QuadPainter';
import { overlaps } from './rects';
import { UNMOVED } from './transforms';

function createTexture(scene: Scene, width: number, height: number): AdvancedDynamicTexture {
  const sampling = Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
  const texture = new AdvancedDynamicTexture('sheet', width, height, scene, false, sampling, false);
  texture.premulAlpha = true;
  // Shadows and focus rings reach beyond their control, where Babylon's own partial redraw would leave traces.
  texture.useInvalidateRectOptimization = false;
  return texture;
}

function repaint(texture: AdvancedDynamicTexture, { x, y, width, height }: Rect): void {
  const context = texture.getContext();
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  texture.markAsDirty();
  texture._checkUpdate(null);
  context.restore();
}

/** One Babylon GUI texture and its controls. Only the part of it that has changed is painted again. */
export class Sheet {
  /** Made at the first update, when its size is known. */
  texture: AdvancedDynamicTexture | undefined;
  /** Where the texture lies on the canvas. */
  quads: readonly Quad[] = [];
  private controls = new Map<string, Control>();
  private plan: SheetPlan | null = null;
  private parts: readonly Part[] = [];

  constructor(private readonly scene: Scene) {}

  /** @param pixelRatio Device pixels to a GUI pixel. */
  update(plan: SheetPlan, pixelRatio: number): void {
    if (plan === this.plan) return;
    this.plan = plan;
    const wanted = areaOf(plan);
    const { maxTextureSize } = this.scene.getEngine().getCaps();
    const ratio = Math.min(pixelRatio, (maxTextureSize - 1) / Math.max(wanted.width, wanted.height));
    // Whole device pixels keep the text sharp.
    const snap = (value: number): number => Math.round(value * ratio);
    const corner = { x: snap(wanted.x), y: snap(wanted.y) };
    const [width, height] = [Math.max(1, snap(wanted.width)), Math.max(1, snap(wanted.height))];
    const rect = { x: corner.x / ratio, y: corner.y / ratio, width: width / ratio, height: height / ratio };
    this.quads = [{ rect, uv: WHOLE_TEXTURE, transform: UNMOVED }];

    const parts = partsOf(plan.marks, corner, ratio);
    const texture = (this.texture ??= createTexture(this.scene, width, height));
    const size = texture.getSize();
    const isResized = size.width !== width || size.height !== height;
    const damage = isResized ? { x: 0, y: 0, width, height } : damageBetween(this.parts, parts);
    this.parts = parts;
    if (!damage) return;
    if (isResized) texture.scaleTo(width, height);
    this.arrange(texture, damage, ratio);
    repaint(texture, damage);
  }

  dispose(): void {
    this.texture?.dispose();
  }

  private arrange(texture: AdvancedDynamicTexture, damage: Rect, ratio: number): void {
    const previous = this.controls;
    // A painted control takes any new look, where a line of text needs another control.
    const keyOf = ({ mark, name }: Part): string => ('paint' in mark ? `${mark.id}|${mark.reach}|${ratio}` : name);
    this.controls = new Map(
      this.parts.map((part) => [keyOf(part), previous.get(keyOf(part)) ?? controlFor(part.mark, ratio)]),
    );
    for (const [key, control] of previous) if (!this.controls.has(key)) control.dispose();
    this.parts.forEach((part, zIndex) => {
      const { mark, box, covered } = part;
      const control = this.controls.get(keyOf(part));
      if (!control) return;
      control.notRenderable = !overlaps(covered, damage);
      if (control.notRenderable) return;
      if (control instanceof PaintedControl && 'paint' in mark) control.paint = mark.paint;
      control.leftInPixels = box.x;
      control.topInPixels = box.y;
      control.widthInPixels = box.width;
      control.heightInPixels = box.height;
      control.zIndex = zIndex;
      if (!control.parent) texture.addControl(control);
    });
  }
}
