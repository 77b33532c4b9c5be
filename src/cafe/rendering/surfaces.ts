import type { Material } from '@babylonjs/core/Materials/material';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh';
import { isJsonObject } from '../schema/sceneFile';
import { marksOf } from './owners';
import { SURFACE } from './roomShader';

const MOST_SHINE = 0.9;

/** An instance takes everything but its place from its source. */
export function styleOf(mesh: AbstractMesh): AbstractMesh {
  return mesh instanceof InstancedMesh ? mesh.sourceMesh : mesh;
}

/** True for a material that the room's shader can stand in for: colours, shine, and colour and glow maps. */
export function isPlain(material: Material | null): material is StandardMaterial {
  if (!(material instanceof StandardMaterial)) return false;
  const { diffuseFresnelParameters, emissiveFresnelParameters, opacityFresnelParameters } = material;
  const isOddMap = material
    .getActiveTextures()
    .some((map) => ![material.diffuseTexture, material.emissiveTexture].includes(map) || map.coordinatesIndex > 0);
  const unusual = [
    ...[diffuseFresnelParameters, emissiveFresnelParameters, opacityFresnelParameters].map((edge) => edge?.isEnabled),
    ...[material.twoSidedLighting, material.useEmissiveAsIllumination, material.linkEmissiveWithDiffuse],
    ...[material.fillMode, material.needDepthPrePass, material.separateCullingPass, isOddMap],
  ];
  return !unusual.some(Boolean);
}

/** Reading marks is too slow for every draw. An edit replaces a mesh's metadata. */
const lampMarks = new WeakMap<object, boolean>();

function isLamp(mesh: AbstractMesh): boolean {
  const metadata: unknown = mesh.metadata;
  if (!isJsonObject(metadata)) return false;
  if (!lampMarks.has(metadata)) lampMarks.set(metadata, marksOf(mesh).role === 'lamp');
  return lampMarks.get(metadata) === true;
}

/** The room shader's `paint` and `glow`. */
export function surfaceOf(mesh: AbstractMesh, material: StandardMaterial): Record<'paint' | 'glow', number[]> {
  const paint = material.disableLighting ? Color3.BlackReadOnly : material.diffuseColor;
  const glow = material.ambientColor.multiply(mesh.getScene().ambientColor).add(material.emissiveColor);
  const kind = isLamp(mesh) ? SURFACE.lamp : material.disableLighting ? SURFACE.unlit : SURFACE.lit;
  const shine = Math.min(MOST_SHINE, material.specularColor.toLuminance());
  return {
    paint: [paint.r, paint.g, paint.b, material.fogEnabled && styleOf(mesh).applyFog ? 1 : 0],
    glow: [glow.r, glow.g, glow.b, kind + shine],
  };
}
