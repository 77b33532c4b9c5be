import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import { Color3, Color4 } from '@babylonjs/core/Maths/math.color';
import { Vector3, Vector4 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { approach, smoothstep } from '../../common/easing';
import { Assembly } from '../../modelling/Assembly';
import { type ShadedMesh, shadedMesh } from '../drawing/shadedMesh';
import type { Sprites } from '../drawing/Sprites';
import { Contents } from './Contents';
import { drawSteam, drawStream } from './drawStream';
import { LIQUID_SHADER } from './drinkShaders';
import { BRIM, layersOf, levelOf, MAX_LAYERS } from './layersOf';
import { Solids } from './Solids';
import { Vessel } from './Vessel';

const WALL = [0, 0, 1, 0, 1, 0.1, 1, 0.25, 1, 0.45, 1, 0.7, 1, 1];
const CYLINDER = [...WALL, 1, 1.001, 0.8, 1.002, 0.6, 1.003, 0.4, 1.004, 0.2, 1.005, 0, 1.006];

/** One vessel and everything in it. */
export class Drink {
  contents = new Contents();
  /** From 0, still, to 1, sloshing. */
  unrest = 0;
  readonly vessel: Vessel;
  private readonly liquid: ShadedMesh;
  private readonly solids: Solids;
  private art: { canvas: HTMLCanvasElement; texture: DynamicTexture } | null = null;
  private time = 0;
  private heat = 0;

  /** @param glass An empty mesh that carries the rest. */
  constructor(
    readonly glass: Mesh,
    authored: Mesh,
  ) {
    this.vessel = new Vessel(glass, authored);
    this.liquid = shadedMesh(glass.getScene(), LIQUID_SHADER);
    new Assembly().lathe(CYLINDER, {}, 24).toVertexData().applyToMesh(this.liquid);
    this.liquid.parent = glass;
    // For a texture with no contents Babylon binds its own blank one.
    const blank = new ThinTexture(null);
    const { material } = this.liquid;
    material.onBindObservable.add(() => material.getEffect()?.setTexture('art', this.art?.texture ?? blank));
    this.solids = new Solids(glass, this.vessel);
    // From the inside out, and before the room's windows, which the depth they write then keeps behind them.
    [this.liquid, this.solids.mesh].forEach((mesh, index) => {
      mesh.alphaIndex = 1 + index;
      mesh.material.forceDepthWrite = true;
    });
    this.empty();
  }

  get hasArt(): boolean {
    return this.art !== null;
  }

  empty(): void {
    this.contents = new Contents();
    this.unrest = this.heat = 0;
    this.liquid.isVisible = false;
    this.solids.reset();
    this.vessel.become('tallGlass');
    this.setArt(null);
  }

  setArt(canvas: HTMLCanvasElement | null): void {
    if (canvas !== this.art?.canvas) {
      this.art?.texture.dispose();
      this.art = canvas && { canvas, texture: new DynamicTexture('latte art', canvas, this.glass.getScene(), true) };
    }
    this.art?.texture.update();
  }

  /** @param lip Where the flowing portion's stream starts, as `Pouring.lipFor` gives it. */
  update(seconds: number, sprites: Sprites, lip?: Vector3 | null): void {
    this.contents.update(seconds, lip !== null);
    const { portions } = this.contents;
    if (portions.length === 0 && !this.liquid.isVisible && !this.solids.mesh.isVisible) {
      this.unrest = this.heat = 0;
      return;
    }
    // Shaders lose precision on large numbers, and a cup's life is short enough for the jump to pass unseen.
    const time = (this.time = portions.length > 0 ? (this.time + seconds) % 3600 : 0);
    const isStirred = portions.some(
      ({ amount, target, streamAge, streamTime }) => amount !== target || streamAge < streamTime,
    );
    this.unrest = approach(this.unrest, Number(isStirred), isStirred ? 12 : 2.6, seconds);
    // In china only the surface shows, so it comes into view early.
    const level = BRIM * (levelOf(portions, this.vessel.capacity) / BRIM) ** (this.vessel.isClear ? 1 : 0.4);
    const layers = layersOf(portions);
    const top = layers.at(-1);
    const { floor, depth, floorRadius, rimRadius, belly } = this.vessel.size;
    const surface = floor + depth * level;

    const dust = portions.findLast(({ pour }) => pour.form === 'powder');
    const powder = dust
      ? Color3.FromHexString(dust.pour.colour).toColor4(Math.min(1, dust.amount))
      : new Color4(0, 0, 0, 0);
    for (const { material } of [this.liquid, this.solids.mesh]) material.setColor4('powder', powder);
    this.solids.update(
      seconds,
      portions,
      surface,
      Math.max(0, ...layers.map(({ opacity }) => opacity)),
      time,
      this.unrest,
    );

    const hasIce = portions.some(({ pour, amount }) => pour.form === 'ice' && amount > 0);
    this.heat = approach(this.heat, Number(!hasIce && layers.some(({ pour }) => pour.hot)), 4, seconds);
    this.liquid.isVisible = top !== undefined;
    if (top) {
      const slots = Array.from({ length: MAX_LAYERS }, (_, index) => layers[index]);
      const isFoam = top.pour.form === 'foam';
      const slosh = this.unrest * Math.min(0.04, level * 0.2) * (isFoam ? 0.4 : 1);
      const crema =
        top.pour.hot && !isFoam ? smoothstep(0.5, 0.3, Color3.FromHexString(top.pour.colour).toLuminance()) : 0;
      this.liquid.material
        .setVector4('glass', new Vector4(floor, depth, floorRadius, rimRadius))
        .setFloat('belly', belly)
        .setArray4(
          'layers',
          slots.flatMap((layer = top) => [...layer.colour.asArray(), layer.opacity]),
        )
        .setArray2(
          'edges',
          slots.flatMap((layer) => (layer ? [layer.from, layer.bleed] : [99, 1])),
        )
        .setVector4(
          'surface',
          new Vector4(level, isFoam ? 0.05 : 0, slosh * Math.sin(time * 11), slosh * Math.cos(time * 8.3)),
        )
        .setVector4('motion', new Vector4(time, slosh * 0.55, crema * (hasIce ? 0.3 : 1), Number(this.hasArt)));
    }

    const world = this.glass.computeWorldMatrix(true);
    const mouth = {
      surface: Vector3.TransformCoordinates(new Vector3(0, surface, 0), world),
      rim: Vector3.TransformCoordinates(new Vector3(0, floor + depth, 0), world),
      radius: rimRadius * Math.abs(this.glass.scaling.x),
    };
    const { flowing } = this.contents;
    if (flowing && lip) drawStream(sprites, mouth, flowing, lip);
    if (top && this.heat > 0.02) drawSteam(sprites, mouth, time, this.heat);
  }
}
