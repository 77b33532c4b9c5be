import { Buffer, type VertexBuffer } from '@babylonjs/core/Buffers/buffer';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import { Constants } from '@babylonjs/core/Engines/constants';
import { EffectRenderer, EffectWrapper } from '@babylonjs/core/Materials/effectRenderer';
import type { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import type { Rect } from '../kit/widget';
import { combined, type Transform } from './transforms';

const VERTEX_SHADER = `
attribute vec4 corner;
attribute vec4 color;
varying vec2 vUV;
varying vec4 vColor;
void main() {
  vUV = corner.zw;
  vColor = color;
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}`;

const FRAGMENT_SHADER = `
uniform sampler2D sheet;
varying vec2 vUV;
varying vec4 vColor;
void main() {
#ifdef TEXTURED
  gl_FragColor = texture2D(sheet, vUV) * vColor;
#else
  gl_FragColor = vColor;
#endif
}`;

/** A vertex is its place, its place on the texture, and a premultiplied colour. */
const STRIDE = 8;
/** Two triangles, as shares of a quad's width and height. */
const CORNERS = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1];
const QUAD_VERTICES = CORNERS.length / 2;
const FIRST_CAPACITY = 256;

export const WHOLE_TEXTURE: Rect = { x: 0, y: 0, width: 1, height: 1 };

export interface Quad {
  readonly rect: Rect;
  readonly transform: Transform;
  /** The part of the texture that it shows, in shares of the whole. */
  readonly uv: Rect;
  /** `#RRGGBB` or `#RRGGBBAA`. The default is white. */
  readonly color?: string | undefined;
}

/** One draw call. */
export interface Batch {
  readonly quads: readonly Quad[];
  /** Applied after each quad's own. */
  readonly transform: Transform;
  readonly texture: ThinTexture | undefined;
  readonly clip: Rect;
}

const WHITE = new Color4(1, 1, 1, 1);

/** Lays GUI textures and flat tints over whatever the canvas already holds. */
export class QuadPainter {
  private readonly renderer: EffectRenderer;
  private readonly textured: EffectWrapper;
  private readonly flat: EffectWrapper;
  private vertices = new Float32Array(0);
  private buffer: Buffer | null = null;
  private attributes: Record<string, VertexBuffer> = {};

  constructor(private readonly engine: AbstractEngine) {
    const shader = (defines: string): EffectWrapper =>
      new EffectWrapper({
        engine,
        name: 'guiQuad',
        vertexShader: VERTEX_SHADER,
        fragmentShader: FRAGMENT_SHADER,
        attributeNames: ['corner', 'color'],
        samplerNames: ['sheet'],
        defines,
      });
    this.renderer = new EffectRenderer(engine);
    this.textured = shader('#define TEXTURED');
    this.flat = shader('');
    engine.onContextRestoredObservable.add(() => this.allocate(FIRST_CAPACITY));
    this.allocate(FIRST_CAPACITY);
  }

  get isReady(): boolean {
    return this.textured.isReady() && this.flat.isReady();
  }

  /** @param canvas The whole canvas, in the quads' units. */
  paint(batches: readonly Batch[], canvas: Rect): void {
    const { engine, renderer } = this;
    const pixels = engine.getRenderWidth(true) / canvas.width;
    this.upload(batches, canvas);
    renderer.saveStates();
    renderer.setViewport();
    engine.setAlphaMode(Constants.ALPHA_PREMULTIPLIED_PORTERDUFF);
    engine.setState(false);
    engine.setDepthBuffer(false);
    let first = 0;
    let bound: EffectWrapper | null = null;
    for (const { quads, texture, clip } of batches) {
      const shader = texture ? this.textured : this.flat;
      if (shader !== bound) {
        engine.enableEffect(shader.drawWrapper);
        engine.bindBuffers(this.attributes, null, shader.effect);
        bound = shader;
      }
      if (texture) shader.effect.setTexture('sheet', texture);
      const clipped = clip !== canvas;
      const fromBottom = canvas.height - clip.y - clip.height;
      if (clipped) {
        const side = (length: number): number => Math.round(length * pixels);
        engine.enableScissor(side(clip.x), side(fromBottom), side(clip.width), side(clip.height));
      }
      engine.drawArraysType(Constants.MATERIAL_TriangleFillMode, first, quads.length * QUAD_VERTICES);
      first += quads.length * QUAD_VERTICES;
      if (clipped) engine.disableScissor();
    }
    engine.setAlphaMode(Constants.ALPHA_DISABLE);
    renderer.restoreStates();
  }

  private allocate(quads: number): void {
    this.buffer?.dispose();
    this.vertices = new Float32Array(quads * QUAD_VERTICES * STRIDE);
    const buffer = (this.buffer = new Buffer(this.engine, this.vertices, true, STRIDE));
    this.attributes = {
      corner: buffer.createVertexBuffer('corner', 0, 4),
      color: buffer.createVertexBuffer('color', 4, 4),
    };
  }

  private upload(batches: readonly Batch[], canvas: Rect): void {
    const count = batches.reduce((sum, { quads }) => sum + quads.length, 0);
    if (count * QUAD_VERTICES * STRIDE > this.vertices.length) this.allocate(2 * count);
    const { vertices } = this;
    let end = 0;
    let changed = false;
    const put = (value: number): void => {
      changed ||= vertices[end] !== Math.fround(value);
      vertices[end++] = value;
    };
    for (const batch of batches) {
      for (const { rect, uv, transform, color } of batch.quads) {
        const { x, y, cos, sin, alpha } = combined(transform, batch.transform);
        const { r, g, b, a } = color ? Color4.FromHexString(color) : WHITE;
        const opacity = alpha * a;
        for (let corner = 0; corner < CORNERS.length; corner += 2) {
          const across = CORNERS[corner] ?? 0;
          const down = CORNERS[corner + 1] ?? 0;
          const ownX = rect.x + across * rect.width;
          const ownY = rect.y + down * rect.height;
          put((2 * (x + cos * ownX - sin * ownY)) / canvas.width - 1);
          put(1 - (2 * (y + sin * ownX + cos * ownY)) / canvas.height);
          put(uv.x + across * uv.width);
          put(uv.y + down * uv.height);
          put(r * opacity);
          put(g * opacity);
          put(b * opacity);
          put(opacity);
        }
      }
    }
    if (changed) this.buffer?.updateDirectly(vertices.subarray(0, end), 0);
  }
}
