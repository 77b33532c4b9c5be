import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';

export interface Vertex {
  readonly position: Vector3;
  readonly normal: Vector3;
  readonly color: Color3;
  readonly alpha: number;
}
export type Triangle = readonly [number, number, number];

/** A colour for each place on a surface. */
export type Shading = (position: Vector3, normal: Vector3) => Color3;
/** A string is a hex colour. */
export type Paint = string | Color3 | Shading;

export function vertex(position: Vector3, normal: Vector3, color = Color3.White(), alpha = 1): Vertex {
  return { position, normal, color, alpha };
}

/** Coloured triangles. Every method returns a new shape, so one shape can be placed many times. */
export class Shape {
  constructor(
    readonly vertices: readonly Vertex[],
    readonly triangles: readonly Triangle[],
  ) {}

  static join(shapes: readonly Shape[]): Shape {
    let count = 0;
    const triangles = shapes.flatMap((shape) => {
      const first = count;
      count += shape.vertices.length;
      return shape.triangles.map(([a, b, c]): Triangle => [first + a, first + b, first + c]);
    });
    return new Shape(
      shapes.flatMap((shape) => shape.vertices),
      triangles,
    );
  }

  get bounds(): { min: Vector3; max: Vector3 } {
    const min = new Vector3().setAll(Infinity);
    const max = new Vector3().setAll(-Infinity);
    for (const { position } of this.vertices) Vector3.CheckExtends(position, min, max);
    return { min, max };
  }

  corners(triangle: Triangle): [Vertex, Vertex, Vertex] {
    return triangle.map((index) => this.vertices[index]) as [Vertex, Vertex, Vertex];
  }

  /** 1 if the triangle is wound to face the way its normals do, -1 if the other way, and 0 if it has no area. */
  facingOf(triangle: Triangle): number {
    const [a, b, c] = this.corners(triangle);
    const face = a.position.subtract(b.position).cross(c.position.subtract(b.position));
    if (face.lengthSquared() < 1e-18) return 0;
    return face.dot(a.normal) + face.dot(b.normal) + face.dot(c.normal) < 0 ? -1 : 1;
  }

  mapped(change: (vertex: Vertex) => Partial<Vertex>): Shape {
    return new Shape(
      this.vertices.map((old) => ({ ...old, ...change(old) })),
      this.triangles,
    );
  }

  /** Drops the triangles that fail the test, and the vertices that only they used. */
  filtered(keep: (corners: [Vertex, Vertex, Vertex]) => boolean): Shape {
    const kept = this.triangles.filter((triangle) => keep(this.corners(triangle)));
    const used = new Set(kept.flat());
    let count = 0;
    const renumbered = this.vertices.map((_, index) => (used.has(index) ? count++ : -1));
    return new Shape(
      this.vertices.filter((_, index) => used.has(index)),
      kept.map((triangle) => triangle.map((index) => renumbered[index]) as [number, number, number]),
    );
  }

  at(x: number, y: number, z: number): Shape {
    return this.mapped(({ position }) => ({ position: position.add(new Vector3(x, y, z)) }));
  }

  /** Radians. Positive yaw turns +Z to +X, pitch dips +Z, and roll lifts +X. Roll is applied first, yaw last. */
  turned(yaw: number, pitch = 0, roll = 0): Shape {
    const rotation = Matrix.RotationYawPitchRoll(yaw, pitch, roll);
    return this.mapped(({ position, normal }) => ({
      position: Vector3.TransformNormal(position, rotation),
      normal: Vector3.TransformNormal(normal, rotation),
    }));
  }

  scaled(x: number, y = x, z = x): Shape {
    const scale = new Vector3(x, y, z);
    return this.mapped(({ position, normal }) => ({
      position: position.multiply(scale),
      normal: normal.divide(scale).normalize(),
    }));
  }

  /** The shape together with its reflection from left to right. */
  paired(): Shape {
    return Shape.join([this, this.scaled(-1, 1, 1)]);
  }

  /** Multiplies the colours, so shading that a shape already has shows through. */
  painted(paint: Paint, alpha = 1): Shape {
    const source = typeof paint === 'string' ? Color3.FromHexString(paint) : paint;
    return this.mapped((old) => ({
      color: old.color.multiply(source instanceof Color3 ? source : source(old.position, old.normal)),
      alpha: old.alpha * alpha,
    }));
  }
}

/** `count` shapes as one. `share` runs from 0 for the first to 1 for the last. */
export function repeat(count: number, make: (index: number, share: number) => Shape | Shape[]): Shape {
  return Shape.join(Array.from({ length: count }, (_, index) => make(index, index / Math.max(1, count - 1))).flat());
}

/** Copies spread evenly round the vertical axis. */
export function around(count: number, shape: Shape, firstYaw = 0): Shape {
  return repeat(count, (index) => shape.turned(firstYaw + (index / count) * Math.PI * 2));
}

/** The shape together with its reflection from front to back. */
export function bothFaces(shape: Shape): Shape {
  return Shape.join([shape, shape.scaled(1, 1, -1)]);
}
