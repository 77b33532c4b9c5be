import type { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import type { Effect } from '@babylonjs/core/Materials/effect';
import type { Material } from '@babylonjs/core/Materials/material';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Scene } from '@babylonjs/core/scene';
import { FixedShaderMaterial } from '../drawing/FixedShaderMaterial';
import type { Daylight } from './daylight';
import { fragmentSource, vertexSource } from './daylightShaders';
import { type Piece, styleOf } from './planBatches';

export type Shadowing = 'none' | 'crisp' | 'soft';

const DEFINES: Record<Shadowing, string[]> = { none: [], crisp: ['SHADOWS'], soft: ['SHADOWS', 'SOFT'] };
const UNIFORMS = [...vertexSource.matchAll(/uniform \w+ (\w+);/g)].map(([, name = '']) => name);
const GAMMA = 2.2;
const BLACK = Color3.Black();

/** Writes each piece's material colours into the vertices of the mesh that joins them. */
export function paintVertices(joined: Mesh, pieces: readonly Piece[]): void {
  const paints = new Float32Array(4 * joined.getTotalVertices());
  const glows = new Float32Array(3 * joined.getTotalVertices());
  let vertex = 0;
  for (const { mesh, matte } of pieces) {
    const paint = !matte || matte.disableLighting ? BLACK : matte.diffuseColor;
    const glow = matte?.ambientColor.multiply(joined.getScene().ambientColor).add(matte.emissiveColor) ?? BLACK;
    const fog = Number(matte?.fogEnabled && styleOf(mesh).applyFog);
    for (const end = vertex + mesh.getTotalVertices(); vertex < end; vertex++) {
      paint.toArray(paints, 4 * vertex);
      paints[4 * vertex + 3] = fog;
      glow.toArray(glows, 3 * vertex);
    }
  }
  joined.setVerticesData('paint', paints, false, 4);
  joined.setVerticesData('glow', glows, false, 3);
}

/** Each of Babylon's fogs leaves `exp(-x d - y d²) (z - w d)` of a colour at distance d. */
function fogTerms({ fogMode, fogDensity, fogStart, fogEnd }: Scene): [number, number, number, number] {
  if (fogMode === Scene.FOGMODE_EXP) return [fogDensity, 0, 1, 0];
  if (fogMode === Scene.FOGMODE_EXP2) return [0, fogDensity ** 2, 1, 0];
  if (fogMode === Scene.FOGMODE_LINEAR) return [0, 0, fogEnd / (fogEnd - fogStart), 1 / (fogEnd - fogStart)];
  return [0, 0, 1, 0];
}

function bindDirectional(effect: Effect, name: 'sun' | 'fill', light: DirectionalLight | undefined): void {
  const way = light?.computeTransformedInformation() ? light.transformedDirection : light?.direction;
  effect.setColor3(`${name}Colour`, light?.diffuse.scale(light.getScaledIntensity()) ?? BLACK);
  effect.setVector3(`${name}Way`, way?.normalizeToNew().negateInPlace() ?? Vector3.UpReadOnly);
}

/** The frame in which each shader program was last given the light. Batches share programs, which keep their values. */
const litAt = new WeakMap<Effect, number>();

/** Stands in for any number of matte materials under plain daylight, at a fraction of their cost a pixel. */
export class DaylightMaterial extends FixedShaderMaterial {
  daylight: Daylight = {};

  /** It culls and blends like `sample`. The mesh needs `paintVertices`. */
  constructor(sample: Material, needAlphaBlending: boolean, shadowing: Shadowing) {
    super(
      'daylight',
      sample.getScene(),
      { vertexSource, fragmentSource },
      {
        attributes: ['position', 'normal', 'color', 'paint', 'glow'],
        uniforms: [...UNIFORMS],
        samplers: shadowing === 'none' ? [] : ['shadowMap'],
        defines: [...DEFINES[shadowing]],
        needAlphaBlending,
        useClipPlane: false,
      },
    );
    const { alphaMode, backFaceCulling, cullBackFaces, sideOrientation, zOffset, zOffsetUnits } = sample;
    Object.assign(this, { alphaMode, backFaceCulling, cullBackFaces, sideOrientation, zOffset, zOffsetUnits });
    this.disableDepthWrite = sample.disableDepthWrite;
    this.fogEnabled = false;
    this.onBindObservable.add(() => this.bindDaylight(this.getEffect(), this.getScene()));
  }

  private bindDaylight(effect: Effect, scene: Scene): void {
    const { sky, sun, fill, shadows } = this.daylight;
    const map = shadows?.getShadowMap();
    if (map) effect.setDepthStencilTexture('shadowMap', map);
    if (litAt.get(effect) === scene.getFrameId()) return;
    litAt.set(effect, scene.getFrameId());
    effect.setColor3('skyColour', sky?.diffuse.scale(sky.getScaledIntensity()) ?? BLACK);
    effect.setColor3('groundColour', sky?.groundColor.scale(sky.intensity) ?? BLACK);
    effect.setVector3('skyWay', sky?.direction.normalizeToNew() ?? Vector3.UpReadOnly);
    bindDirectional(effect, 'sun', sun);
    bindDirectional(effect, 'fill', fill);
    effect.setVector3('eye', scene.activeCamera?.globalPosition ?? Vector3.ZeroReadOnly);
    effect.setColor3('fogColour', scene.fogColor);
    effect.setFloat4('fog', ...fogTerms(scene));
    effect.setFloat('exposure', scene.imageProcessingConfiguration.exposure ** (1 / GAMMA));
    if (!shadows || !map) return;
    effect.setMatrix('toShadowMap', shadows.getTransformMatrix());
    effect.setFloat2('shadowStyle', shadows.getDarkness(), 1 / map.getSize().width);
  }
}
