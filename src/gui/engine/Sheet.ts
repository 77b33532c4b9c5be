import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import type { Rect } from '../kit/widget';
import { ControlTree } from './ControlTree';
import { damageBetween, type Footprint, footprintsOf } from './damage';
import { areaOf, type SheetPlan } from './planSheets';
import type { Quad } from './QuadPainter';
import { UNMOVED } from './transforms';

/** In texture pixels. A kept sheet grows by this much at a time and never shrinks, since resizing one is slow. */
const KEPT_STEP = 32;

/**
 * Paints only its `damage` again. Babylon's own partial redraw does not know of shadows and focus rings that reach
 * into the changed area from outside it.
 */
class SheetTexture extends AdvancedDynamicTexture {
  readonly controls = new ControlTree(this.rootContainer);
  /** Null paints all of it, as an edit in the inspector needs. */
  damage: Rect | null = null;
  /** Unset while Babylon's constructor runs. */
  private readonly onDirty?: () => void;

  constructor(name: string, { width, height }: Rect, scene: Scene, onDirty: () => void) {
    super(name, width, height, scene, false, Constants.TEXTURE_BILINEAR_SAMPLINGMODE, false);
    this.onDirty = onDirty;
    this.premulAlpha = true;
    this.anisotropicFilteringLevel = 1;
    this.useInvalidateRectOptimization = false;
    this.onBeginLayoutObservable.add(() => this.controls.paintOnly(this.damage));
    this.onEndLayoutObservable.add(() => this.clipToDamage());
    this.onEndRenderObservable.add(() => {
      this.getContext().restore();
      this.damage = null;
    });
  }

  override markAsDirty(): void {
    super.markAsDirty();
    this.onDirty?.();
  }

  private clipToDamage(): void {
    const context = this.getContext();
    context.save();
    if (!this.damage) return;
    const { x, y, width, height } = this.damage;
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
  }
}

/** One Babylon GUI texture, and the controls of one panel on it. */
export class Sheet {
  /** Made at the first update, when its size is known. */
  texture: SheetTexture | undefined;
  /** Where the texture lies on the canvas. */
  quads: readonly Quad[] = [];
  private plan: SheetPlan | null = null;
  private footprints: readonly Footprint[] = [];

  /** @param onDirty One of its controls has changed. */
  constructor(
    private readonly scene: Scene,
    private readonly onDirty: () => void,
  ) {}

  /**
   * @param pixelRatio Device pixels to a GUI pixel.
   * @param mayPaint Asked if its picture has to change. On a no, the sheet stays as it was.
   */
  update(plan: SheetPlan, pixelRatio: number, mayPaint = (): boolean => true): void {
    if (plan === this.plan) return;
    const wanted = areaOf(plan);
    const { maxTextureSize } = this.scene.getEngine().getCaps();
    const ratio = Math.min(pixelRatio, (maxTextureSize - 1) / Math.max(wanted.width, wanted.height));
    // Whole device pixels keep the text sharp.
    const snap = (value: number): number => Math.round(value * ratio);
    const corner = { x: snap(wanted.x), y: snap(wanted.y) };
    const [width, height] = [Math.max(1, snap(wanted.width)), Math.max(1, snap(wanted.height))];
    const rect = { x: corner.x / ratio, y: corner.y / ratio, width: width / ratio, height: height / ratio };
    const size = this.texture?.getSize();
    const room = (needed: number, present = 0): number =>
      plan.kept ? Math.max(present, Math.ceil(needed / KEPT_STEP) * KEPT_STEP) : needed;
    const whole = { x: 0, y: 0, width: room(width, size?.width), height: room(height, size?.height) };
    const footprints = footprintsOf(plan.controls, corner, ratio);
    const isResized = size && (size.width !== whole.width || size.height !== whole.height);
    const damage = isResized ? whole : damageBetween(this.footprints, footprints);
    if (damage && !mayPaint()) return;

    const uv = { x: 0, y: 0, width: width / whole.width, height: height / whole.height };
    [this.plan, this.footprints, this.quads] = [plan, footprints, [{ rect, uv, transform: UNMOVED }]];
    if (!damage) return;
    const texture = (this.texture ??= new SheetTexture(plan.name, whole, this.scene, this.onDirty));
    if (isResized) texture.scaleTo(whole.width, whole.height);
    texture.name = plan.name;
    texture.damage = damage;
    texture.controls.arrange(footprints, ratio);
    texture.markAsDirty();
  }

  dispose(): void {
    this.texture?.dispose();
  }
}
