import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import { lightingOf } from '../light/Lighting';
import { litMaterial, type Shader } from '../light/litMaterial';

export type ShadedMesh = Mesh & { material: ShaderMaterial };

/**
 * A figure or a drink takes the lamplight and the sun of one place, `litAt`, so that no shadow cuts across a face. Light
 * also wraps further round it than round the room, and a little always comes from the viewer's side.
 */
const VERTEX_PRELUDE = `
attribute vec3 position;
uniform mat4 world, view, viewProjection;
uniform vec3 lamplight, litAt;
#ifdef SHADOWS
uniform highp sampler2DShadow shadowMap;
float sunAt(vec3 place) {
  vec3 onMap = (toShadowMap * vec4(place, 1.)).xyz * .5 + .5;
  return any(greaterThan(abs(onMap - .5), vec3(.5))) ? 1. : textureLod(shadowMap, onMap, 0.);
}
float sunShare() { return shadowStyle.z > 0. ? .4 + .3 * (sunAt(litAt + vec3(.1, .1, 0)) + sunAt(litAt - vec3(.1, .1, 0))) : 1.; }
#else
float sunShare() { return 1.; }
#endif
vec3 ambientAt(vec3 place) {
  vec3 hue = mix(vec3(1), skyColour / max(max(skyColour.r, skyColour.g), max(skyColour.b, .01)), .2);
  return hue * mix(hourAt(place), vec3(1.02, .96, .88), .36);
}
vec3 lightOn(vec3 normal, vec3 toEye) {
  float facing = max(dot(normal, toEye), 0.);
  float edge = 1. - facing;
  float sun = smoothstep(-.35, .8, dot(normal, sunWay));
  vec3 light = ambientAt(litAt) * (mix(vec3(.67, .59, .57), vec3(.84), normal.y * .5 + .5) + .22 * facing);
  light += roomForLamps(light, vec3(.92)) * lamplight * (1.7 - .7 * lamplight.r) * (.85 + .2 * normal.y);
  vClear = clearOver(distance(litAt, eye));
  return light + min(sunColour * sunShare(), 1.7) * sun * (.16 + .26 * edge * edge);
}`;

const FRAGMENT_PRELUDE = `
uniform vec3 fogColour;
float oval(vec2 p, vec2 radii) { return (length(p / radii) - 1.) * min(radii.x, radii.y); }
vec4 seen(vec3 colour, float alpha) { return graded(vec4(mix(fogColour, colour, vClear), alpha)); }`;

/**
 * An empty mesh with a material of its own, under the café's light. It is never culled, because only its vertex shader
 * knows where it ends up.
 * @param litHeight Metres above the mesh's origin at which its light is taken.
 */
export function shadedMesh(scene: Scene, shader: Shader, litHeight = 0): ShadedMesh {
  const material = litMaterial(scene, {
    ...shader,
    shared: `varying float vClear;${shader.shared}`,
    vertex: VERTEX_PRELUDE + shader.vertex,
    fragment: FRAGMENT_PRELUDE + shader.fragment,
    defines: lightingOf(scene).anyShadows ? ['SHADOWS'] : [],
  });
  const mesh = Object.assign(new Mesh(shader.name, scene), { material });
  material.onBindObservable.add(() => {
    const place = mesh.getWorldMatrix().getTranslation().addInPlaceFromFloats(0, litHeight, 0);
    material.getEffect().setVector3('litAt', place).setColor3('lamplight', lightingOf(scene).lamps.grid.lightAt(place));
  });
  mesh.isPickable = mesh.applyFog = false;
  mesh.doNotSerialize = mesh.alwaysSelectAsActiveMesh = true;
  return mesh;
}
