import { Color3 } from '@babylonjs/core/Maths/math.color';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';

export type Triple = readonly [number, number, number];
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

/**
 * Models one smooth, vertex-coloured mesh from rounded shapes, in metres. A colour's alpha carries a tag for the
 * shader: the piece that moves the vertex, plus 16 times its finish.
 */
export class Sculptor {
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
    const rows = Math.max(3, Math.round(sides * 0.55));
    return this.within({ at, turn, scale: radii }, () =>
      this.surface(sides, rows + 1, (angle, row) => {
        const latitude = (row / rows) * Math.PI;
        return [Math.sin(latitude) * Math.sin(angle), Math.cos(latitude), Math.sin(latitude) * Math.cos(angle)];
      }),
    );
  }

  /** A bevelled box; `half` is half its size. */
  box(at: Triple, half: Triple, turn?: Triple, bevel = Math.min(...half) * 0.4): this {
    return this.within({ at, turn }, () =>
      this.surface(8, 6, (_, row, column) => {
        const inset = row === 1 || row === 4 ? bevel : 0;
        const y = (row < 3 ? 1 : -1) * (half[1] - (row === 2 || row === 3 ? bevel : 0));
        const onSide = column % 4 === 1 || column % 4 === 2;
        const x = (column < 4 ? 1 : -1) * (half[0] - (onSide ? inset : bevel + inset * 0.4));
        const z = (column < 2 || column > 5 ? 1 : -1) * (half[2] - (onSide ? bevel + inset * 0.4 : inset));
        return row === 0 || row === 5 ? [0, y, 0] : [x, y, z];
      }),
    );
  }

  /** Turns a profile of radius, height, radius, height... about y. */
  lathe(profile: readonly number[], placing: Placing = {}, sides?: number): this {
    const widest = Math.max(...profile.filter((_, index) => index % 2 === 0));
    return this.within(placing, () =>
      this.surface(sides ?? sidesFor(widest), profile.length / 2, (angle, row) => {
        const radius = profile[2 * row] as number;
        return [radius * Math.sin(angle), profile[2 * row + 1] as number, radius * Math.cos(angle)];
      }),
    );
  }

  ring(radius: number, thickness: number, placing: Placing = {}): this {
    const corners = thickness < 0.02 ? 3 : 5;
    return this.within(placing, () =>
      this.surface(Math.max(12, sidesFor(radius)), corners + 1, (angle, row) => {
        const distance = radius - thickness * Math.cos((row / corners) * TAU);
        return [distance * Math.sin(angle), thickness * Math.sin((row / corners) * TAU), distance * Math.cos(angle)];
      }),
    );
  }

  /** A limb, strap or lock of hair through the knots, with rounded ends. */
  tube(...corners: readonly Knot[]): this {
    const isPlump = corners.length < 6 && corners.some((knot) => knot[3] > 0.045);
    const knots = isPlump ? rounded(corners) : corners;
    const spine = knots.map(([x, y, z]) => new Vector3(x, y, z));
    const last = spine.length - 1;
    let across = new Vector3(1, 0.013, 0.021);
    const sections = spine.map((centre, index) => {
      const along = (spine[index + 1] ?? centre).subtract(spine[index - 1] ?? centre).normalize();
      const up = along.cross(across).normalize();
      across = up.cross(along);
      return { centre, along, up, across, radius: (knots[index] as Knot)[3] };
    });
    return this.surface(sidesFor(Math.max(...knots.map((knot) => knot[3]))), last + 3, (angle, row) => {
      const section = sections[Math.min(last, Math.max(0, row - 1))] as (typeof sections)[number];
      const offset =
        row === 0 || row === last + 2
          ? section.along.scale(row === 0 ? -0.6 : 0.6)
          : section.across.scale(Math.sin(angle)).add(section.up.scale(Math.cos(angle)));
      return section.centre.add(offset.scale(section.radius)).asArray();
    });
  }

  /** Any surface made of `rows` closed loops. The angle starts at +z and passes +x. */
  surface(sides: number, rows: number, pointAt: (angle: number, row: number, column: number) => Triple): this {
    const points: Vector3[] = [];
    const loops: number[][] = [];
    for (let row = 0; row < rows; row++) {
      const loop = Array.from({ length: sides }, (_, column) =>
        Vector3.TransformCoordinates(new Vector3(...pointAt((column / sides) * TAU, row, column)), this.frame),
      );
      // A loop with no width is a pole, and shares one vertex so that it shades smoothly.
      const isPole = loop.every((point) => point.equalsWithEpsilon(loop[0] as Vector3, 1e-5));
      loops.push(loop.map((point, column) => (isPole && column > 0 ? points.length : points.push(point)) - 1));
    }
    const faces: Triple[] = [];
    loops.forEach((loop, row) => {
      const next = loops[row + 1];
      for (let column = 0; next && column < sides; column++) {
        const after = (column + 1) % sides;
        const [a, b, c, d] = [loop[column], loop[after], next[after], next[column]] as [number, number, number, number];
        if (a !== b) faces.push([a, b, c]);
        if (c !== d) faces.push([a, c, d]);
      }
    });
    return this.add(points, faces);
  }

  toVertexData(): VertexData {
    return Object.assign(new VertexData(), {
      positions: new Float32Array(this.positions),
      normals: new Float32Array(this.normals),
      colors: new Float32Array(this.colours),
      indices: new Uint16Array(this.indices),
    });
  }

  /** Turns the faces outwards, whichever way they were modelled or mirrored. */
  private add(points: readonly Vector3[], faces: readonly Triple[]): this {
    const centre = points.reduce((sum, point) => sum.addInPlace(point), Vector3.Zero()).scale(1 / points.length);
    const normals = points.map(() => Vector3.Zero());
    let volume = 0;
    for (const face of faces) {
      const [a, b, c] = face.map((index) => points[index]) as [Vector3, Vector3, Vector3];
      const normal = c.subtract(a).cross(b.subtract(a));
      volume += normal.dot(a) - normal.dot(centre);
      for (const index of face) normals[index]?.addInPlace(normal);
    }
    const first = this.positions.length / 3;
    const outwards = volume < 0 ? -1 : 1;
    for (const [a, b, c] of faces)
      this.indices.push(first + a, first + (volume < 0 ? c : b), first + (volume < 0 ? b : c));
    points.forEach((point, index) => {
      const normal = (normals[index] as Vector3).normalize();
      this.positions.push(point.x, point.y, point.z);
      this.normals.push(normal.x * outwards, normal.y * outwards, normal.z * outwards);
      this.colours.push(this.colour.r, this.colour.g, this.colour.b, this.piece + 16 * this.finish);
    });
    return this;
  }
}
