import type { Material } from '@babylonjs/core/Materials/material';
import { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { Daylight } from './Daylight';

/** Works out each vertex's colour twice, in shade and in sun, so that a pixel only has to choose between them. */
const vertexSource = `
attribute vec3 position;
attribute vec3 normal;
attribute vec4 color;
uniform mat4 viewProjection;
uniform mat4 toShadowMap;
uniform vec3 skyColour;
uniform vec3 groundColour;
uniform vec3 skyWay;
uniform vec3 sunColour;
uniform vec3 sunWay;
uniform vec3 fillColour;
uniform vec3 fillWay;
uniform vec3 glow;
uniform vec3 eye;
uniform vec4 fog;
uniform vec3 fogColour;
uniform float exposure;
uniform vec2 shadowStyle;
uniform vec2 opacity;
varying vec4 shade;
#ifdef SHADOWS
varying vec3 sunGain;
varying vec3 shadowPlace;
#endif

void main() {
  gl_Position = viewProjection * vec4(position, 1.0);
  float away = distance(position, eye);
  float clear = clamp(exp(-away * (fog.x + fog.y * away)) * (fog.z - fog.w * away), 0.0, 1.0);
  vec3 surface = color.rgb * clear * exposure;
  vec3 sun = sunColour * max(0.0, dot(normal, sunWay));
  vec3 light = glow + mix(groundColour, skyColour, dot(normal, skyWay) * 0.5 + 0.5);
  light += fillColour * max(0.0, dot(normal, fillWay));
#ifdef SHADOWS
  vec3 dimmest = min(light + sun * shadowStyle.x, 1.0);
  sunGain = (min(light + sun, 1.0) - dimmest) * surface;
  shadowPlace = (toShadowMap * vec4(position, 1.0)).xyz * 0.5 + 0.5;
#else
  vec3 dimmest = min(light + sun, 1.0);
#endif
  shade = vec4(dimmest * surface + fogColour * (1.0 - clear) * exposure, opacity.x * mix(1.0, color.a, opacity.y));
}`;

const fragmentSource = `
varying vec4 shade;
#ifdef SHADOWS
varying vec3 sunGain;
varying vec3 shadowPlace;
uniform highp sampler2DShadow shadowMap;
uniform vec2 shadowStyle;

float tap(float x, float y) {
  return textureLod(shadowMap, shadowPlace + vec3(x, y, 0.0) * shadowStyle.y, 0.0);
}
#endif

void main() {
#ifdef SHADOWS
#ifdef SOFT
  float sunlight = 0.25 * (tap(-0.9, -0.4) + tap(0.4, -0.9) + tap(0.9, 0.4) + tap(-0.4, 0.9));
#else
  float sunlight = 0.5 * (tap(-0.45, -0.45) + tap(0.45, 0.45));
#endif
  bool isOffMap = any(greaterThan(abs(shadowPlace - 0.5), vec3(0.5)));
  gl_FragColor = vec4(shade.rgb + sunGain * (isOffMap ? 1.0 : sunlight), shade.a);
#else
  gl_FragColor = shade;
#endif
}`;

export type Shadowing = 'none' | 'crisp' | 'soft';
const DEFINES: Record<Shadowing, string[]> = { none: [], crisp: ['SHADOWS'], soft: ['SHADOWS', 'SOFT'] };

/** True for a material whose look `DaylightMaterial` can match: colour only, with no texture or shine. */
export function isMatte(material: Material | null): material is StandardMaterial {
  if (!(material instanceof StandardMaterial) || material.getActiveTextures().length > 0) return false;
  const { diffuseFresnelParameters, emissiveFresnelParameters, opacityFresnelParameters } = material;
  const unusual = [
    ...[diffuseFresnelParameters, emissiveFresnelParameters, opacityFresnelParameters].map((edge) => edge?.isEnabled),
    ...[material.twoSidedLighting, material.useEmissiveAsIllumination, material.linkEmissiveWithDiffuse],
    ...[material.fillMode, material.needDepthPrePass, material.separateCullingPass, material.transparencyMode],
  ];
  return !unusual.some(Boolean) && (material.disableLighting || material.specularColor.equals(Color3.BlackReadOnly));
}

/** Stands in for a matte `StandardMaterial` on one batch under plain daylight, at a fraction of the cost a pixel. */
export class DaylightMaterial extends ShaderMaterial {
  daylight: Daylight | null = null;

  constructor(authored: StandardMaterial, mesh: Mesh, shadowing: Shadowing) {
    super(
      `${authored.name} by daylight`,
      authored.getScene(),
      { vertexSource, fragmentSource },
      {
        attributes: ['position', 'normal', 'color'],
        uniforms: ['viewProjection', 'glow', 'opacity', ...Daylight.uniforms],
        samplers: shadowing === 'none' ? [] : ['shadowMap'],
        defines: [...DEFINES[shadowing]],
        useClipPlane: false,
      },
    );
    const { alpha, alphaMode, backFaceCulling, cullBackFaces, sideOrientation, zOffset, disableDepthWrite } = authored;
    Object.assign(this, { alpha, alphaMode, backFaceCulling, cullBackFaces, sideOrientation, zOffset });
    Object.assign(this, { disableDepthWrite, zOffsetUnits: authored.zOffsetUnits, fogEnabled: false });
    this.onBindObservable.add(() => {
      const effect = this.getEffect();
      const paint = authored.disableLighting ? Color3.Black() : authored.diffuseColor;
      this.daylight?.bind(effect, paint, authored.fogEnabled && mesh.applyFog);
      effect.setColor3(
        'glow',
        authored.ambientColor.multiply(this.getScene().ambientColor).add(authored.emissiveColor),
      );
      effect.setFloat2('opacity', authored.alpha * mesh.visibility, Number(mesh.hasVertexAlpha));
    });
  }
}
