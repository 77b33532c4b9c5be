import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { Shape } from './Shape';
import { ball, box, hoop, lathe, loft, type Point, type Profile, tube } from './solids';

export type Triple = Point;
/** A point on a tube's spine, and the radius there. */
export type Knot = readonly [x: number, y: number, z: number, radius: number];

export interface Placing {
  readonly at?: Triple;
  /** Radians about x, y and z. */
  readonly turn?: Triple;
  readonly scale?: Triple | number;
}

const TAU = 2 * Math.PI;

function triple(value: Triple | number): Triple {
  return typeof value === 'number' ? [value, value, value] : value;
}

/** Small things get few sides. */
function sidesFor(radius: number): number {
  return Math.min(18, Math.round(4 + radius * 48));
}

/** Cuts each inner corner of a spine in two, so that a plump tube shows no kinks. */
function rounded(knots: readonly Knot[]): Knot[] {
  return knots.flatMap((knot, index) => {
    const [before, after] = [knots[index - 1], knots[index + 1]];
    if (!before || !after) return [knot];
    return [before, after].map((other): Knot => {
      const towards = (axis: 0 | 1 | 2 | 3, share = 0.27): number => knot[axis] + (other[axis] - knot[axis]) * share;
      return [towards(0), towards(1), towards(2), towards(3, 0.12)];
    });
  });
}

/** A profile is turned with its outside out, whether it is traced upwards or downwards. */
function upTheOutside(profile: Profile): Profile {
  const middle = profile.reduce((sum, [, y]) => sum + y, 0) / profile.length;
  const volume = profile.reduce((sum, [radius, y], index) => {
    const [lastRadius, lastY] = profile[index - 1] ?? [radius, y];
    const [meanRadius, meanY] = [(radius + lastRadius) / 2, (y + lastY) / 2];
    return sum + meanRadius * (meanRadius * (y - lastY) - (radius - lastRadius) * (meanY - middle));
  }, 0);
  return volume < 0 ? profile.toReversed() : profile;
}

/** By their sides. A guest has dozens, and is modelled while the game runs. */
const unitBalls = new Map<number, Shape>();

/**
 * Puts the kit's solids together as one mesh of moving pieces, each with as many sides as its size deserves. A colour's
 * alpha carries a tag for the shader: the piece that moves the vertex, plus 16 times its finish.
 */
export class Assembly {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly colours: number[] = [];
  private readonly indices: number[] = [];
  private frame = Matrix.Identity();
  private colour = Color3.White();
  private piece = 0;
  private finish = 0;

  on(piece: number): this {
    this.piece = piece;
    return this;
  }

  /** `shade` below 1 darkens the colour. */
  paint(colour: string, shade = 1, finish = 0): this {
    this.colour = Color3.FromHexString(colour).scale(shade);
    this.finish = finish;
    return this;
  }

  within({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Placing, model: () => unknown): this {
    const outer = this.frame;
    const rotation = Quaternion.FromEulerAngles(...turn);
    this.frame = Matrix.Compose(new Vector3(...triple(scale)), rotation, new Vector3(...at)).multiply(outer);
    model();
    this.frame = outer;
    return this;
  }

  /** Models the +x side and its mirror image. */
  pair(model: () => unknown): this {
    model();
    return this.within({ scale: [-1, 1, 1] }, model);
  }

  /** Models `count` copies, evenly turned about y. */
  around(count: number, model: (index: number) => unknown): this {
    for (let index = 0; index < count; index++)
      this.within({ turn: [0, (index / count) * TAU, 0] }, () => model(index));
    return this;
  }

  ball(at: Triple, radii: Triple | number, turn?: Triple): this {
    const sides = sidesFor(Math.max(...triple(radii)));
    const unit = unitBalls.get(sides) ?? ball(1, sides, Math.max(3, Math.round(sides * 0.55)));
    unitBalls.set(sides, unit);
    return this.add(unit, { at, turn, scale: radii });
  }

  /** `half` is half its size. */
  box(at: Triple, [x, y, z]: Triple, turn?: Triple, bevel = Math.min(x, y, z) * 0.4): this {
    return this.within({ at, turn }, () => this.add(box(2 * x, 2 * y, 2 * z, bevel), { at: [0, -y, 0] }));
  }

  /** The profile is radius, height, radius, height... */
  lathe(profile: readonly number[], placing: Placing = {}, sides?: number): this {
    const pairs = profile.flatMap((radius, index) => (index % 2 ? [] : [[radius, profile[index + 1] ?? 0] as const]));
    const widest = Math.max(...pairs.map(([radius]) => radius));
    return this.add(lathe(upTheOutside(pairs), sides ?? sidesFor(widest), Math.PI), placing);
  }

  /** Lies level. */
  ring(radius: number, thickness: number, placing: Placing = {}): this {
    const upright = hoop(radius, thickness, TAU, Math.max(12, sidesFor(radius)), thickness < 0.02 ? 3 : 5);
    return this.within(placing, () => this.add(upright, { turn: [Math.PI / 2, 0, 0] }));
  }

  /** A limb, strap or lock of hair through the knots, with rounded ends. */
  tube(...corners: readonly Knot[]): this {
    const isPlump = corners.length < 6 && corners.some((knot) => knot[3] > 0.045);
    const knots = isPlump ? rounded(corners) : corners;
    const radii = knots.map((knot) => knot[3]);
    const spine = knots.map(([x, y, z]): Point => [x, y, z]);
    return this.add(tube(spine, radii, sidesFor(Math.max(...radii)), 1, true));
  }

  /** Any surface made of `rows` closed loops. The angle starts at +z and passes +x. */
  surface(sides: number, rows: number, pointAt: (angle: number, row: number, column: number) => Triple): this {
    const loop = (row: number): Point[] =>
      Array.from({ length: sides }, (_, column) => pointAt((column / sides) * TAU, row, column));
    return this.add(loft(Array.from({ length: rows }, (_, row) => loop(row))));
  }

  toVertexData(): VertexData {
    return Object.assign(new VertexData(), {
      positions: new Float32Array(this.positions),
      normals: new Float32Array(this.normals),
      colors: new Float32Array(this.colours),
      indices: new Uint16Array(this.indices),
    });
  }

  private add(shape: Shape, placing: Placing = {}): this {
    return this.within(placing, () => {
      const forNormals = Matrix.Transpose(Matrix.Invert(this.frame));
      const isMirrored = this.frame.determinant() < 0;
      const first = this.positions.length / 3;
      const moved = new Vector3();
      for (const { position, normal } of shape.vertices) {
        Vector3.TransformCoordinatesToRef(position, this.frame, moved).toArray(this.positions, this.positions.length);
        Vector3.TransformNormalToRef(normal, forNormals, moved).normalize().toArray(this.normals, this.normals.length);
        this.colours.push(this.colour.r, this.colour.g, this.colour.b, this.piece + 16 * this.finish);
      }
      for (const triangle of shape.triangles) {
        const [a, b, c] = triangle;
        const facing = shape.facingOf(triangle);
        if (facing === 0) continue;
        if (facing > 0 === isMirrored) this.indices.push(first + a, first + c, first + b);
        else this.indices.push(first + a, first + b, first + c);
      }
    });
  }
}
