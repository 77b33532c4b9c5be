import type { Effect } from '@babylonjs/core/Materials/effect';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import type { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { lightingOf } from '../light/Lighting';
import { litMaterial } from '../light/litMaterial';
import { ROOM_SHADER } from './roomShader';
import { styleOf, surfaceOf } from './surfaces';

/** A shader that leaves out the sun or the lamps costs a tenth less. */
export interface LightsOut {
  readonly isSunDown?: boolean;
  readonly areLampsOff?: boolean;
}

export interface Usage extends LightsOut {
  /** Drawn by itself, from its own vertices. Otherwise it is part of a batch. */
  readonly isAlone: boolean;
  readonly hasSoftShadows: boolean;
}

/** The defines of the shader that draws this mesh in this material. */
export function definesOf(mesh: AbstractMesh, source: StandardMaterial, usage: Usage): string[] {
  const { isAlone, hasSoftShadows, isSunDown, areLampsOff } = usage;
  const style = styleOf(mesh);
  const hasUvs = mesh.isVerticesDataPresent('uv');
  const [colourMap, glowMap] = [hasUvs && source.diffuseTexture, hasUvs && source.emissiveTexture];
  const isShadowed =
    !isSunDown && style.receiveShadows && !source.disableLighting && lightingOf(mesh.getScene()).anyShadows;
  const wanted = {
    ALONE: isAlone,
    COLOURED: !isAlone || (style.useVertexColors && mesh.isVerticesDataPresent('color')),
    SHADOWS: isShadowed,
    SOFT: isShadowed && hasSoftShadows,
    LAMPS_OFF: areLampsOff,
    MAPS: colourMap || glowMap,
    COLOUR_MAP: colourMap,
    GLOW_MAP: glowMap,
    CUT_OUT: colourMap && source.needAlphaTestingForMesh(style),
  };
  return Object.entries(wanted).flatMap(([name, isOn]) => (isOn ? [name] : []));
}

function bindMaps(effect: Effect, source: StandardMaterial): void {
  const { diffuseTexture: colour, emissiveTexture: glow } = source;
  if (colour) effect.setTexture('colourMap', colour);
  if (glow) effect.setTexture('glowMap', glow);
  effect.setMatrix('toColourMap', colour?.getTextureMatrix() ?? Matrix.IdentityReadOnly);
  effect.setMatrix('toGlowMap', glow?.getTextureMatrix() ?? Matrix.IdentityReadOnly);
  const blends = Boolean(colour?.hasAlpha && source.useAlphaFromDiffuseTexture);
  effect.setFloat4('mapStyle', colour?.level ?? 1, glow?.level ?? 1, source.alphaCutOff, Number(blends));
}

function bindAlone(effect: Effect, mesh: AbstractMesh, source: StandardMaterial): void {
  const { paint, glow } = surfaceOf(mesh, source);
  effect.setArray4('paint', paint).setArray4('glow', glow);
  effect.setFloat2('opacity', source.alpha * mesh.visibility, mesh.hasVertexAlpha ? 1 : 0);
  effect.setMatrix('forNormals', Matrix.Transpose(Matrix.Invert(mesh.getWorldMatrix())));
}

/** Stands in for `source`, and for any material that is drawn alike, at a fraction of their cost a pixel. */
export function roomMaterial(sample: AbstractMesh, source: StandardMaterial, usage: Usage): ShaderMaterial {
  const defines = definesOf(sample, source, usage);
  const has = (define: string): boolean => defines.includes(define);
  const optional = { color: has('COLOURED'), uv: has('MAPS'), paint: !usage.isAlone, glow: !usage.isAlone };
  const material = litMaterial(sample.getScene(), {
    ...ROOM_SHADER,
    defines,
    attributes: ['position', 'normal', ...Object.entries(optional).flatMap(([name, isOn]) => (isOn ? [name] : []))],
    blended: source.needAlphaBlendingForMesh(styleOf(sample)),
  });
  const { alphaMode, backFaceCulling, cullBackFaces, sideOrientation, zOffset, zOffsetUnits } = source;
  Object.assign(material, { alphaMode, backFaceCulling, cullBackFaces, sideOrientation, zOffset, zOffsetUnits });
  material.disableDepthWrite = source.disableDepthWrite;
  material.onBindObservable.add((mesh) => {
    if (has('MAPS')) bindMaps(material.getEffect(), source);
    if (usage.isAlone) bindAlone(material.getEffect(), mesh, source);
  });
  return material;
}
