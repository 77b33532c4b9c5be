import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import type { Effect } from '@babylonjs/core/Materials/effect';
import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { FixedShaderMaterial } from './FixedShaderMaterial';

export interface Shader {
  readonly name: string;
  /** GLSL that both stages start with: varyings and shared uniforms. */
  readonly shared: string;
  readonly vertex: string;
  readonly fragment: string;
  readonly blended?: boolean;
}

export type ShadedMesh = Mesh & { material: ShaderMaterial };

const VERTEX_PRELUDE = `
attribute vec3 position;
uniform mat4 world, view, viewProjection;
uniform vec3 cameraPosition, sunward, sunlight, skylight;
vec3 lightOn(vec3 normal, vec3 toEye) {
  float facing = max(dot(normal, toEye), 0.);
  float edge = 1. - facing;
  float sun = smoothstep(-.35, .8, dot(normal, sunward));
  return skylight * (mix(vec3(.66, .58, .56), vec3(.82), normal.y * .5 + .5) + .22 * facing)
    + sunlight * sun * (.16 + .22 * edge * edge);
}`;

const FRAGMENT_PRELUDE = `
float oval(vec2 p, vec2 radii) { return (length(p / radii) - 1.) * min(radii.x, radii.y); }`;

/** The light's hue, mostly washed out: a face or a drink must read in any weather. */
function hueOf(colour: Color3, strength: number): Color3 {
  return Color3.Lerp(Color3.White(), colour.scale(1 / Math.max(colour.r, colour.g, colour.b, 0.01)), strength);
}

interface Lighting {
  readonly frame: number;
  readonly sunward: Vector3;
  readonly sunlight: Color3;
  readonly skylight: Color3;
}

/** Worked out once a frame, for all the meshes of a scene. */
const lightings = new WeakMap<Scene, Lighting>();

function lightingOf(scene: Scene): Lighting {
  const lights = scene.lights.filter((light) => light.isEnabled());
  const sun = lights.find((light) => light instanceof DirectionalLight);
  const sky = lights.find((light) => light instanceof HemisphericLight);
  const power = Math.min(1, sun?.intensity ?? 0);
  return {
    frame: scene.getFrameId(),
    sunward: sun ? sun.direction.negate().normalize() : Vector3.Up(),
    sunlight: hueOf(sun?.diffuse ?? Color3.White(), 1).scale(power),
    skylight: hueOf(sky?.diffuse ?? Color3.White(), 0.2).scale(0.98 + 0.04 * power),
  };
}

function bindDaylight(scene: Scene, effect: Effect): void {
  const known = lightings.get(scene);
  const lighting = known?.frame === scene.getFrameId() ? known : lightingOf(scene);
  lightings.set(scene, lighting);
  effect.setVector3('sunward', lighting.sunward);
  effect.setColor3('sunlight', lighting.sunlight);
  effect.setColor3('skylight', lighting.skylight);
}

function declared(kind: string, source: string): string[] {
  return [...source.matchAll(new RegExp(`${kind} \\w+ ([^;]+);`, 'g'))].flatMap(([, names = '']) =>
    names.split(', ').map((name) => name.replace(/\[.*/, '')),
  );
}

/**
 * An empty mesh with a material of its own, lit by the scene's sun and sky. It is never culled, because only
 * its vertex shader knows where it ends up.
 */
export function shadedMesh(scene: Scene, shader: Shader): ShadedMesh {
  const stage = (...parts: string[]): string => ['precision highp float;', ...parts].join('\n');
  const vertexSource = stage(VERTEX_PRELUDE, shader.shared, shader.vertex);
  const fragmentSource = stage(FRAGMENT_PRELUDE, shader.shared, shader.fragment);
  const material = new FixedShaderMaterial(
    shader.name,
    scene,
    { vertexSource, fragmentSource, spectorName: shader.name },
    {
      attributes: declared('attribute', vertexSource),
      uniforms: declared('uniform', vertexSource + fragmentSource),
      samplers: declared('uniform(?= sampler)', fragmentSource),
      needAlphaBlending: shader.blended ?? false,
      useClipPlane: false,
    },
  );
  material.onBindObservable.add(() => bindDaylight(scene, material.getEffect()));
  const mesh = Object.assign(new Mesh(shader.name, scene), { material });
  mesh.isPickable = mesh.applyFog = false;
  mesh.doNotSerialize = material.doNotSerialize = true;
  mesh.alwaysSelectAsActiveMesh = true;
  return mesh;
}
