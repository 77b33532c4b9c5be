import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import type { Scene } from '@babylonjs/core/scene';
import { SpriteRenderer } from '@babylonjs/core/Sprites/spriteRenderer';
import { ThinSprite } from '@babylonjs/core/Sprites/thinSprite';
import type { Point, Rect } from '../kit/widget';

const CAPACITY = 400;
const CELL = 32;
const SHAPES = {
  spark: 'M16 1Q18 14 31 16Q18 18 16 31Q14 18 1 16Q14 14 16 1Z',
  dot: 'M16 7a9 9 0 1 0 0.01 0Z',
  paper: 'M4 10h24v12H4Z',
};

/** In GUI pixels and seconds. */
export interface Particle {
  readonly shape: keyof typeof SHAPES;
  readonly color: string;
  readonly from: Point;
  readonly velocity: Point;
  readonly gravity: number;
  /** The share of its speed that it loses in a second is 1 − e^−drag. */
  readonly drag: number;
  readonly spin: number;
  readonly size: number;
  readonly life: number;
}

/** Sparks and confetti as Babylon sprites: one draw call, and no GUI upload. */
export class Particles {
  private readonly renderer: SpriteRenderer;
  private flying: { readonly particle: Particle; readonly sprite: ThinSprite; age: number }[] = [];

  constructor(private readonly scene: Scene) {
    const paths = Object.values(SHAPES);
    const atlas = new DynamicTexture('particles', { width: CELL * paths.length, height: CELL }, scene, false);
    const context = atlas.getContext() as unknown as CanvasRenderingContext2D;
    context.fillStyle = 'white';
    for (const path of paths) {
      context.fill(new Path2D(path));
      context.translate(CELL, 0);
    }
    atlas.update();
    this.renderer = new SpriteRenderer(scene.getEngine(), CAPACITY);
    Object.assign(this.renderer, { texture: atlas, cellWidth: CELL, cellHeight: CELL, disableDepthWrite: true });
    scene.getEngine().onContextRestoredObservable.add(() => this.renderer.rebuild());
  }

  get isActive(): boolean {
    return this.flying.length > 0;
  }

  emit(particles: readonly Particle[]): void {
    const born = particles.map((particle) => {
      const sprite = new ThinSprite();
      sprite.cellIndex = Object.keys(SHAPES).indexOf(particle.shape);
      sprite.color = Color4.FromHexString(particle.color);
      return { particle, sprite, age: 0 };
    });
    this.flying = [...this.flying, ...born].slice(-CAPACITY);
  }

  clear(): void {
    this.flying = [];
  }

  advance(seconds: number): void {
    if (this.isActive) this.flying = this.flying.filter((one) => (one.age += seconds) < one.particle.life);
  }

  draw(canvas: Rect): void {
    if (!this.isActive) return;
    for (const { particle, sprite, age } of this.flying) {
      const { from, velocity, gravity, drag, spin, size, life, shape } = particle;
      // The closed form of motion against drag, so that the path is the same at any frame rate.
      const carried = (1 - Math.exp(-drag * age)) / drag;
      const fall = (gravity * (age - carried)) / drag;
      const left = Math.min(1, (1 - age / life) * 2.5);
      sprite.position = { x: from.x + velocity.x * carried, y: -(from.y + velocity.y * carried + fall), z: 0 };
      sprite.angle = spin * age;
      sprite.width = size * left;
      sprite.height = size * left * (shape === 'paper' ? Math.abs(Math.cos(spin * age * 1.7)) : 1);
    }
    const engine = this.scene.getEngine();
    const projection = Matrix.OrthoOffCenterLH(0, canvas.width, -canvas.height, 0, -1, 1);
    engine.setDepthBuffer(false);
    this.renderer.render(
      this.flying.map(({ sprite }) => sprite),
      0,
      Matrix.IdentityReadOnly,
      projection,
    );
    engine.setDepthBuffer(true);
  }
}
