import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine';
import { Constants } from '@babylonjs/core/Engines/constants';
import { EffectRenderer, EffectWrapper } from '@babylonjs/core/Materials/effectRenderer';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';

const VERTEX = `
attribute vec2 position;
varying vec2 uv;
void main() {
  uv = position * 0.5 + 0.5;
  gl_Position = vec4(position, 0.0, 1.0);
}`;

/** Draws one texture over a whole target through a fragment shader, which reads `source`, `uv` and `stride`. */
export class FullScreenPass {
  private readonly renderer: EffectRenderer;
  private readonly shader: EffectWrapper;

  constructor(
    private readonly engine: AbstractEngine,
    name: string,
    main: string,
  ) {
    this.renderer = new EffectRenderer(engine);
    this.shader = new EffectWrapper({
      engine,
      name,
      vertexShader: VERTEX,
      fragmentShader: `varying vec2 uv;\nuniform sampler2D source;\nuniform vec2 stride;\n${main}`,
      uniformNames: ['stride'],
      samplerNames: ['source'],
    });
  }

  get isReady(): boolean {
    return this.shader.isReady();
  }

  /** A null target is the canvas. */
  draw(source: RenderTargetTexture, target: RenderTargetTexture | null, strideX = 0, strideY = 0): void {
    if (!this.isReady) return;
    this.engine.setAlphaMode(Constants.ALPHA_DISABLE);
    const binding = this.shader.onApplyObservable.add(() => {
      this.shader.effect.setTexture('source', source);
      this.shader.effect.setFloat2('stride', strideX, strideY);
    });
    this.renderer.render(this.shader, target);
    binding.remove();
    // A texture that is still bound cannot be drawn into.
    this.shader.effect.setTexture('source', null);
  }

  dispose(): void {
    this.shader.dispose();
    this.renderer.dispose();
  }
}
