import type { Mesh } from '@babylonjs/core/Meshes/mesh';

const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];

/** Joins a mesh's vertices, four at a time, into quads whose `uv` runs from -1 to 1. */
export function joinQuads(mesh: Mesh): void {
  const quads = Array.from({ length: mesh.getTotalVertices() / 4 }, (_, quad) => quad);
  mesh.setVerticesData(
    'uv',
    quads.flatMap(() => CORNERS),
  );
  mesh.setIndices(quads.flatMap((quad) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * quad + corner)));
}

/** Draws only the first `count`. */
export function showQuads(mesh: Mesh, count: number): void {
  mesh.isVisible = count > 0;
  for (const part of mesh.subMeshes ?? []) {
    part.indexCount = count * 6;
    // A part that is less than its mesh needs bounds of its own, or Babylon throws while sorting it.
    part.setBoundingInfo(mesh.getBoundingInfo());
  }
}
