import type { SceneFile } from '../../cafe/schema/sceneFile';
import { claimName, idOf, textOf } from '../format/json';

/** Gives a mesh its own copy of the material that it shares, so that it can be recoloured alone. */
export function separateMaterial(file: SceneFile, id: string): SceneFile {
  const mesh = file.meshes.find((entry) => entry.id === id);
  const shared = file.materials.find((material) => material.id === mesh?.materialId);
  if (!mesh || !shared) return file;
  const name = claimName(`${textOf(mesh.name)} paint`, new Set([...file.materials, ...file.multiMaterials].map(idOf)));
  return {
    ...file,
    materials: [...file.materials, { ...shared, id: name, name }],
    meshes: file.meshes.map((entry) => (entry === mesh ? { ...mesh, materialId: name } : entry)),
  };
}
