import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Rect } from '../kit/widget';
import { controlFor, PaintedControl } from './controlFor';
import { areaOf, type SheetPlan } from './planSheets';

/** One Babylon GUI texture and its controls, which are redrawn and uploaded only when they change. */
export class Sheet {
  readonly texture: AdvancedDynamicTexture;
  /** Where the texture lies on the canvas, in GUI pixels. */
  area: Rect = { x: 0, y: 0, width: 0, height: 0 };
  private controls = new Map<string, Control>();
  private plan: SheetPlan | null = null;
  private drawn = '';

  constructor(private readonly scene: Scene) {
    this.texture = new AdvancedDynamicTexture(
      'sheet',
      1,
      1,
      scene,
      false,
      Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
      false,
    );
    this.texture.premulAlpha = true;
    // Shadows and focus rings reach beyond their control, where Babylon's partial redraw would leave traces.
    this.texture.useInvalidateRectOptimization = false;
  }

  /** @param pixelRatio Device pixels to a GUI pixel. */
  update(plan: SheetPlan, pixelRatio: number): void {
    if (plan !== this.plan) this.arrange(plan, pixelRatio);
    if (plan.live) this.texture.markAsDirty();
    this.texture._checkUpdate(null);
  }

  dispose(): void {
    this.texture.dispose();
  }

  private arrange(plan: SheetPlan, pixelRatio: number): void {
    this.plan = plan;
    const wanted = areaOf(plan);
    const { maxTextureSize } = this.scene.getEngine().getCaps();
    const ratio = Math.min(pixelRatio, (maxTextureSize - 1) / Math.max(wanted.width, wanted.height));
    // Whole device pixels keep the text sharp.
    const snap = (value: number): number => Math.round(value * ratio);
    const [left, top] = [snap(wanted.x), snap(wanted.y)];
    const [width, height] = [Math.max(1, snap(wanted.width)), Math.max(1, snap(wanted.height))];
    this.area = { x: left / ratio, y: top / ratio, width: width / ratio, height: height / ratio };

    const parts = plan.marks.map((mark) => ({
      mark,
      name: `${mark.id}|${mark.look}|${ratio}`,
      box: {
        leftInPixels: snap(mark.rect.x) - left,
        topInPixels: snap(mark.rect.y) - top,
        widthInPixels: snap(mark.rect.width),
        heightInPixels: snap(mark.rect.height),
      },
    }));
    for (const { mark, name } of parts) {
      const kept = this.controls.get(name);
      if (kept instanceof PaintedControl && 'paint' in mark) kept.paint = mark.paint;
    }
    const drawn = `${width}x${height}${parts.map(({ name, box }) => name + Object.values(box).join()).join()}`;
    if (drawn === this.drawn) return;
    this.drawn = drawn;

    const size = this.texture.getSize();
    if (size.width !== width || size.height !== height) this.texture.scaleTo(width, height);
    const previous = this.controls;
    this.controls = new Map(parts.map(({ mark, name }) => [name, previous.get(name) ?? controlFor(mark, ratio)]));
    for (const [name, control] of previous) if (!this.controls.has(name)) control.dispose();
    parts.forEach(({ name, box }, zIndex) => {
      const control = this.controls.get(name);
      if (!control) return;
      Object.assign(control, box, { zIndex });
      if (!control.parent) this.texture.addControl(control);
    });
    this.texture.markAsDirty();
  }
}
