import { readMarks } from '../../cafe/schema/readMarks';
import { isJsonObject, type Json, type JsonObject, objectsIn, type SceneFile } from '../../cafe/schema/sceneFile';
import { listOf } from '../../editor/format/json';
import { Random } from '../../rules/Random';

/** In metres from its own origin. Anything that reaches further is building or landscape. */
const PROP_REACH = 2.5;
/** How far a copy may stand from its original, in metres. */
const SCATTER = 0.6;

/** Each prop with its child meshes, root first. What the game finds by role stays single, except seats. */
function propsOf(file: SceneFile): JsonObject[][] {
  const shapes = objectsIn(isJsonObject(file.geometries) ? file.geometries.vertexData : null);
  const isSmall = (shape: JsonObject): boolean =>
    listOf(shape.positions).every((x) => Math.abs(Number(x)) < PROP_REACH);
  const small = new Set(shapes.filter(isSmall).map((shape) => shape.id));
  const meshIds = new Set(file.meshes.map((mesh) => mesh.id));
  const family = (mesh: JsonObject): JsonObject[] => [
    mesh,
    ...file.meshes.filter((child) => child.parentId === mesh.id).flatMap(family),
  ];
  const isPlain = (mesh: JsonObject): boolean => (readMarks(mesh.metadata).marks.role ?? 'seat') === 'seat';
  return file.meshes
    .filter((mesh) => !meshIds.has(mesh.parentId) && small.has(mesh.geometryId))
    .map(family)
    .filter((parts) => parts.every(isPlain));
}

/** A scene in canonical form, with each prop there `times` times, colliders and shadows included. */
export function withMoreProps(file: SceneFile, times: number): SceneFile {
  const random = Random.seeded('props');
  const props = propsOf(file);
  const meshes = [...file.meshes];
  const originalOf = new Map<string, Json | undefined>();
  for (let copy = 1; copy < times; copy++) {
    for (const parts of props) {
      parts.forEach((mesh, index) => {
        const id = `${mesh.id} #${copy}`;
        const scatter = (x: Json, axis: number): number => Number(x) + (axis === 1 ? 0 : random.float(-1, 1) * SCATTER);
        const place =
          index === 0 ? { position: listOf(mesh.position).map(scatter) } : { parentId: `${mesh.parentId} #${copy}` };
        meshes.push({ ...mesh, ...place, id, metadata: { collider: readMarks(mesh.metadata).marks.collider } });
        originalOf.set(id, mesh.id);
      });
    }
  }
  const shadowGenerators = file.shadowGenerators.map((generator) => {
    const casters = new Set<Json | undefined>(listOf(generator.renderList));
    const copies = [...originalOf].filter(([, original]) => casters.has(original)).map(([id]) => id);
    return { ...generator, renderList: [...listOf(generator.renderList), ...copies] };
  });
  return { ...file, meshes, shadowGenerators };
}
