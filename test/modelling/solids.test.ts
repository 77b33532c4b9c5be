import { VertexData } from '@babylonjs/core/Meshes/mesh.vertexData';
import { describe, expect, test } from '@jest/globals';
import { ball, box, lathe, pillow, slab, tube } from '../../src/modelling/solids';
import { toVertexData } from '../../src/modelling/toVertexData';

const near = (values) => values.map((value) => expect.closeTo(value, 2));
const triples = (list) => Array.from({ length: list.length / 3 }, (_, index) => list.slice(index * 3, index * 3 + 3));

describe.each([
  ['a bevelled box', box(2, 1, 4, 0.1)],
  ['a sharp box', box(2, 1, 4, 0)],
  ['a box with too large a bevel', box(2, 1, 4, 9)],
  ['a pillow', pillow(2, 1, 4, 0.2)],
  ['a slab', slab(2, 1, 4, 0.2)],
  ['a stretched ball', ball(1).scaled(1, 0.5, 2).at(0, 0.5, 0)],
  ['a mirrored box', box(2, 1, 4).scaled(-1, 1, 1)],
])('%s', (_, shape) => {
  const { positions, indices } = toVertexData(shape);
  const points = triples(positions);

  test('stands on the origin at the size asked for', () => {
    expect(shape.bounds.min.asArray()).toEqual(near([-1, 0, -2]));
    expect(shape.bounds.max.asArray()).toEqual(near([1, 1, 2]));
  });

  test('is closed: every edge is walked once in each direction', () => {
    const edges = triples(indices).flatMap((corners) =>
      corners.map((corner, index) => [points[corner].join(), points[corners[(index + 1) % 3]].join()]),
    );
    expect(edges.map(([from, to]) => `${from} ${to}`).sort()).toEqual(
      edges.map(([to, from]) => `${from} ${to}`).sort(),
    );
  });

  test('is wound so that Babylon sees its outside', () => {
    const normals = [];
    VertexData.ComputeNormals(positions, indices, normals);
    const outwardness = triples(normals).map(([x, y, z], index) => {
      const point = points[index];
      return x * point[0] + y * (point[1] - 0.5) + z * point[2];
    });
    expect(Math.min(...outwardness)).toBeGreaterThan(0);
  });
});

test('a lathe keeps a sharp corner as an edge and smooths a gentle one', () => {
  const normalsAtCorner = (last) =>
    lathe([[1, 0], [1, 1], last], 4).vertices.filter(({ position: { y, z } }) => y === 1 && z > 0.99).length;
  expect(normalsAtCorner([0, 1])).toBe(2);
  expect(normalsAtCorner([0.8, 2])).toBe(1);
});

test('a tube tapers from its first radius to its second', () => {
  const { vertices } = tube(
    [
      [0, 0, 0],
      [0, 2, 0],
    ],
    [0.3, 0.1],
    3,
  );
  expect(vertices.map(({ position }) => Math.hypot(position.x, position.z))).toEqual(
    near([0.3, 0.3, 0.3, 0.1, 0.1, 0.1]),
  );
});
