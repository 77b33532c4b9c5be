import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import { Constants } from '@babylonjs/core/Engines/constants';
import { EffectRenderer, EffectWrapper } from '@babylonjs/core/Materials/effectRenderer';
import type { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import type { Point, Rect } from '../kit/widget';

const VERTEX_SHADER = `
attribute vec2 position;
uniform vec2 corner;
uniform vec4 edges;
varying vec2 vUV;
void main() {
  vUV = position * 0.5 + 0.5;
  gl_Position = vec4(corner + edges.xy * vUV.x + edges.zw * vUV.y, 0.0, 1.0);
}`;

const FRAGMENT_SHADER = `
uniform sampler2D sheet;
uniform vec4 color;
varying vec2 vUV;
void main() {
#ifdef TEXTURED
  gl_FragColor = texture2D(sheet, vUV) * color;
#else
  gl_FragColor = color;
#endif
}`;

export interface Quad {
  readonly topLeft: Point;
  readonly topRight: Point;
  readonly bottomLeft: Point;
  /** Premultiplied RGBA. */
  readonly color: readonly [number, number, number, number];
  readonly texture?: ThinTexture;
  readonly clip: Rect;
}

/** Lays GUI textures and flat tints over whatever the canvas already holds. */
export class QuadPainter {
  private readonly renderer: EffectRenderer;
  private readonly textured: EffectWrapper;
  private readonly flat: EffectWrapper;

  constructor(private readonly engine: AbstractEngine) {
    const shader = (defines: string): EffectWrapper =>
      new EffectWrapper({
        engine,
        name: 'guiQuad',
        vertexShader: VERTEX_SHADER,
        fragmentShader: FRAGMENT_SHADER,
        uniformNames: ['corner', 'edges', 'color'],
        samplerNames: ['sheet'],
        defines,
      });
    this.renderer = new EffectRenderer(engine);
    this.textured = shader('#define TEXTURED');
    this.flat = shader('');
  }

  get isReady(): boolean {
    return this.textured.isReady() && this.flat.isReady();
  }

  /** @param canvas The whole canvas, in the quads' units. */
  paint(quads: readonly Quad[], canvas: Rect): void {
    const { engine, renderer } = this;
    const [scaleX, scaleY] = [2 / canvas.width, -2 / canvas.height];
    const pixels = engine.getRenderWidth(true) / canvas.width;
    renderer.saveStates();
    renderer.setViewport();
    engine.setAlphaMode(Constants.ALPHA_PREMULTIPLIED_PORTERDUFF);
    for (const { topLeft, topRight, bottomLeft, color, texture, clip } of quads) {
      const shader = texture ? this.textured : this.flat;
      renderer.applyEffectWrapper(shader);
      engine.setState(false);
      const { effect } = shader;
      if (texture) effect.setTexture('sheet', texture);
      effect.setFloat2('corner', topLeft.x * scaleX - 1, topLeft.y * scaleY + 1);
      effect.setFloat4(
        'edges',
        (topRight.x - topLeft.x) * scaleX,
        (topRight.y - topLeft.y) * scaleY,
        (bottomLeft.x - topLeft.x) * scaleX,
        (bottomLeft.y - topLeft.y) * scaleY,
      );
      effect.setFloat4('color', ...color);
      const clipped = clip !== canvas;
      const fromBottom = canvas.height - clip.y - clip.height;
      if (clipped)
        engine.enableScissor(clip.x * pixels, fromBottom * pixels, clip.width * pixels, clip.height * pixels);
      renderer.draw();
      if (clipped) engine.disableScissor();
    }
    engine.setAlphaMode(Constants.ALPHA_DISABLE);
    renderer.restoreStates();
  }
}
