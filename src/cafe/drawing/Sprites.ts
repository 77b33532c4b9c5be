import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Scene } from '@babylonjs/core/scene';
import type { Shader } from '../light/litMaterial';
import { joinQuads, showQuads } from './quads';
import { type ShadedMesh, shadedMesh } from './shadedMesh';

export const SPRITE = {
  shadow: 0,
  puff: 1,
  stream: 2,
  wisp: 3,
  dot: 4,
  heart: 5,
  sparkle: 6,
  drop: 7,
  vein: 8,
  note: 9,
  halo: 10,
  disc: 11,
} as const;

export interface Sprite {
  readonly shape: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Half the width and, unless `tall` is given, half the height, in metres. */
  readonly size: number;
  readonly tall?: number;
  readonly colour: Color3;
  readonly alpha?: number;
  /** Radians; for a stream or a wisp, how far its ripples have run. */
  readonly turn?: number;
}

/** Floats to a vertex: its position, tint and form. */
const STRIDE = 11;

const SHADER: Shader = {
  name: 'sprites',
  blended: true,
  shared: `
varying vec4 vTint, vShape;`,
  vertex: `
attribute vec2 uv;
attribute vec4 tint, form;
void main() {
  vec2 corner = uv * form.xy;
  vec3 right = vec3(view[0][0], view[1][0], view[2][0]);
  vec3 up = vec3(view[0][1], view[1][1], view[2][1]);
  if (form.z < .5) { right = vec3(1, 0, 0); up = vec3(0, 0, 1); }
  else if (abs(form.z - 2.5) < 1.) up = vec3(0, 1, 0);
  else corner = mat2(cos(form.w), sin(form.w), -sin(form.w), cos(form.w)) * corner;
  gl_Position = viewProjection * vec4(position + right * corner.x + up * corner.y, 1.);
  // Emotes and glows shine by themselves, and the sky's are beyond the fog.
  bool isLit = form.z < 4.5;
  vTint = isLit ? vec4(tint.rgb * mix(ambientAt(position), vec3(1, .94, .84), .35), tint.a) : tint;
  vClear = isLit ? clearOver(distance(position, eye)) : 1.;
  vShape = vec4(uv, form.zw);
}`,
  fragment: `
void main() {
  vec2 p = vShape.xy;
  vec2 q = abs(p);
  float shape = vShape.z;
  vec4 colour = vTint;
  if (shape > 10.5) colour.a *= clamp((1. - length(p)) * 9., 0., 1.);
  else if (shape > 9.5) {
    float near = max(0., 1. - length(p));
    colour.a *= near * near * (2. - near);
  } else if (shape < 1.5) {
    float soft = max(0., 1. - dot(p, p));
    colour.a *= soft * soft;
  } else if (shape < 2.5) {
    float ripple = sin(p.y * 4. + vShape.w) * (1. - p.y) * .5;
    float across = (p.x + .1 * ripple) / (.62 + .2 * p.y + .05 * sin(p.y * 9. + vShape.w * 1.7));
    colour.rgb = colour.rgb * (1. - .22 * across * across) + .3 * max(0., 1. - abs(across + .35) * 4.);
    colour.a *= clamp((1. - abs(across)) * 5., 0., 1.) * min(1., (1. - p.y) * 14.);
  } else if (shape < 3.5) {
    float risen = p.y * .5 + .5;
    float across = (p.x - (.15 + .4 * risen) * sin(p.y * 4.5 - vShape.w)) / (.2 + .25 * risen);
    float soft = max(0., 1. - across * across) * (1. - p.y * p.y);
    colour.a *= soft * soft * (.75 + .25 * sin(p.y * 3. - vShape.w * .7));
  } else {
    float d = length(p) - .9;
    if (shape > 8.5) d = min(min(oval(p + vec2(.25, .45), vec2(.38, .3)), max(abs(p.x - .03) - .1, abs(p.y - .13) - .6)),
      max(abs(p.x - .3) - .3, abs(p.y - .62 + .4 * p.x) - .16));
    else if (shape > 7.5) d = max(abs(length(q - .72) - .46) - .11, max(q.x, q.y) - .76);
    else if (shape > 6.5) d = p.y < -.05 ? length(p + vec2(0, .27)) - .5 : max(q.x * .9 + p.y * .45 - .38, p.y - .78);
    else if (shape > 5.5) d = max(.86 - length(q - .92), max(q.x, q.y) - .8);
    else if (shape > 4.5) d = min(length(vec2(q.x - .34, p.y - .26)) - .44, max(q.x * .75 - p.y * .66 - .5, p.y + q.x * .3 - .2));
    if (shape > 4.5) colour.rgb = mix(colour.rgb + p.y * .08, vec3(1, .99, .95), clamp(d * 20. + .5, 0., 1.));
    colour.a *= clamp((.1 - d) * 20. + .5, 0., 1.);
  }
  gl_FragColor = seen(colour.rgb, min(colour.a, 1.));
}`,
};

/**
 * Shadows, emotes, halos, steam and streams, placed afresh each frame and drawn in one call. Their shapes are worked out
 * in the shader, so they need no texture and stay sharp from close by.
 */
export class Sprites {
  private readonly mesh: ShadedMesh;
  private readonly data: Float32Array;
  private readonly buffer: Buffer;
  private count = 0;

  constructor(
    scene: Scene,
    private readonly capacity: number,
    alphaIndex: number,
  ) {
    this.data = new Float32Array(capacity * 4 * STRIDE);
    this.buffer = new Buffer(scene.getEngine(), this.data, true, STRIDE);
    this.mesh = shadedMesh(scene, SHADER);
    this.mesh.material.backFaceCulling = false;
    this.mesh.alphaIndex = alphaIndex;
    this.mesh.setVerticesBuffer(this.buffer.createVertexBuffer('position', 0, 3));
    this.mesh.setVerticesBuffer(this.buffer.createVertexBuffer('tint', 3, 4));
    this.mesh.setVerticesBuffer(this.buffer.createVertexBuffer('form', 7, 4));
    this.mesh.onDisposeObservable.add(() => this.buffer.dispose());
    joinQuads(this.mesh);
    this.flush();
  }

  /** Sprites past the capacity are left out. */
  add({ shape, x, y, z, size, tall = size, colour, alpha = 1, turn = 0 }: Sprite): void {
    if (this.count === this.capacity) return;
    const vertex = [x, y, z, colour.r, colour.g, colour.b, alpha, size, tall, shape, turn];
    for (let corner = 0; corner < 4; corner++) this.data.set(vertex, (this.count * 4 + corner) * STRIDE);
    this.count++;
  }

  /** Shows what was added since the last call. */
  flush(): void {
    showQuads(this.mesh, this.count);
    if (this.count === 0) return;
    const buffer = this.buffer.getBuffer();
    if (buffer) this.mesh.getEngine().updateDynamicVertexBuffer(buffer, this.data.subarray(0, this.count * 4 * STRIDE));
    this.count = 0;
  }
}
