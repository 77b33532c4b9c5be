import type { Material } from '@babylonjs/core/Materials/material';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import type { FloatArray } from '@babylonjs/core/types';
import { type Piece, styleOf, textureKinds } from './planBatches';

function turnedNormals(normals: FloatArray, matrix: Matrix): Float32Array {
  const turned = new Float32Array(normals.length);
  const way = new Vector3();
  for (let index = 0; index < normals.length; index += 3) {
    Vector3.TransformNormalToRef(way.fromArray(normals, index), matrix, way).normalize().toArray(turned, index);
  }
  return turned;
}

/** Written out, because a wobbling station has it done for each of its vertices in every frame. */
export function movedPoints(points: FloatArray, matrix: Matrix): Float32Array {
  const [xx = 0, xy = 0, xz = 0, , yx = 0, yy = 0, yz = 0, , zx = 0, zy = 0, zz = 0, , dx = 0, dy = 0, dz = 0] =
    matrix.m;
  const moved = new Float32Array(points.length);
  for (let index = 0; index < points.length; index += 3) {
    const x = points[index] ?? 0;
    const y = points[index + 1] ?? 0;
    const z = points[index + 2] ?? 0;
    moved[index] = x * xx + y * yx + z * zx + dx;
    moved[index + 1] = x * xy + y * yy + z * zy + dy;
    moved[index + 2] = x * xz + y * yz + z * zz + dz;
  }
  return moved;
}

/** Four numbers a vertex, whether the mesh has four, three or none. */
function coloursOf({ mesh }: Piece): Float32Array {
  const count = mesh.getTotalVertices();
  const source = (styleOf(mesh).useVertexColors && mesh.getVerticesData('color')) || [];
  const stride = source.length / count;
  if (stride === 4) return Float32Array.from(source);
  const colours = new Float32Array(count * 4).fill(1);
  source.forEach((value, index) => (colours[Math.floor(index / stride) * 4 + (index % stride)] = value));
  return colours;
}

function withOpacity(colours: Float32Array, { mesh }: Piece, { alpha }: Material): Float32Array {
  const { hasVertexAlpha, visibility } = styleOf(mesh);
  for (let index = 3; index < colours.length; index += 4) {
    colours[index] = alpha * visibility * (hasVertexAlpha ? (colours[index] ?? 1) : 1);
  }
  return colours;
}

/** `VertexData.transform` is not used because it bends normals under uneven scaling. */
function inWorld(piece: Piece): VertexData {
  const { mesh, subMesh } = piece;
  const world = mesh.computeWorldMatrix(true);
  const forNormals = Matrix.Transpose(Matrix.Invert(world));
  const positions = mesh.getVerticesData('position') ?? [];
  const normals = mesh.getVerticesData('normal') ?? new Float32Array(positions.length);
  const indices = mesh.getIndices() ?? [];
  if (!mesh.isVerticesDataPresent('normal')) VertexData.ComputeNormals(positions, indices, normals);

  const data = new VertexData();
  data.positions = movedPoints(positions, world);
  data.normals = turnedNormals(normals, forNormals);
  data.colors = piece.matte ? withOpacity(coloursOf(piece), piece, piece.matte) : coloursOf(piece);
  for (const kind of textureKinds(piece)) data.set(Float32Array.from(mesh.getVerticesData(kind) ?? []), kind);
  data.indices = Uint32Array.from(indices.slice(subMesh.indexStart, subMesh.indexStart + subMesh.indexCount));
  // A mirrored mesh is wound the other way.
  if (world.determinant() < 0) data.indices.reverse();
  return data;
}

/** The pieces as one shape in world space, their triangles in the order given. */
export function joinPieces(pieces: readonly Piece[]): VertexData {
  const [first = new VertexData(), ...others] = pieces.map(inWorld);
  return others.length > 0 ? first.merge(others, true) : first;
}
