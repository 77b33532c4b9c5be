import type { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Scene } from '@babylonjs/core/scene';
import { type ShadedMesh, shadedMesh } from '../drawing/shadedMesh';

export const WARE = {
  shared: `
varying vec4 vColour;
varying vec3 vNormal, vToEye;`,
  vertex: `
attribute vec3 normal;
attribute vec4 color;
void main() {
  vec4 placed = world * vec4(position, 1.);
  gl_Position = viewProjection * placed;
  vNormal = normalize((world * vec4(normal, 0.)).xyz);
  vToEye = normalize(eye - placed.xyz);
  vColour = vec4(color.rgb * lightOn(vNormal, vToEye), color.a);
}`,
  fragment: `
uniform float gloss;
void main() {
  vec3 outward = normalize(vNormal);
  float edge = 1. - abs(dot(outward, vToEye));
  // A tall window, so that an upright wall catches it too.
  float across = dot(outward, normalize(vec3(vToEye.x + vToEye.z * .7, 0., vToEye.z - vToEye.x * .7)));
  float shine = gloss * smoothstep(.955, .985, across + .22 * outward.y * outward.y * step(outward.y, 0.));
  gl_FragColor = seen(vColour.rgb + shine, min(1., vColour.a + .6 * edge * edge * edge + shine));
}`,
};

/** For china, glass and steel whose shape changes as the game runs. It has one from the start, to be compiled with. */
export function wareMesh(
  scene: Scene,
  name: string,
  shape: VertexData,
  { isClear = false, gloss = 0.2 } = {},
): ShadedMesh {
  const mesh = shadedMesh(scene, { ...WARE, name, blended: isClear }, 0.1);
  mesh.material.setFloat('gloss', gloss);
  shape.applyToMesh(mesh);
  mesh.isVisible = false;
  return mesh;
}
