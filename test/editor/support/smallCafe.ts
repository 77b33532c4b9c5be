import { CreateBoxVertexData } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { nodesOf } from '../../../src/cafe/schema/sceneFile';
import { EQUIPMENT_IDS } from '../../../src/content/equipmentIds';
import { RUSH_INGREDIENTS } from '../../../src/content/rush';
import { WEATHERS } from '../../../src/rules/weather';

/** One white pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR42mP4DwQACfsD/Wj6HMwAAAAASUVORK5CYII=',
  'base64',
);

/** A metre each way, standing on its origin. */
export function cube() {
  const { positions, normals, uvs, indices } = CreateBoxVertexData({ size: 1 });
  return { positions: [...positions].map((value, i) => (i % 3 === 1 ? value + 0.5 : value)), normals, uvs, indices };
}

export function block(name, position, scaling, metadata) {
  return {
    name,
    id: name,
    position,
    scaling,
    metadata,
    geometryId: 'cube',
    materialId: 'paint',
    isEnabled: true,
    isVisible: true,
  };
}

function marker(name, position, metadata) {
  return { name, id: name, position, metadata, isEnabled: true };
}

/** A sound café of blocks, 4 m square, with a counter that can be walked round at +x. */
export function smallCafe() {
  const solid = { collider: 'box' };
  const small = [0.1, 0.1, 0.1];
  const camera = (name, metadata) => ({ ...marker(name, [0, 1.5, -1.4], metadata), type: 'UniversalCamera' });
  return structuredClone({
    metadata: { cafeSchema: 1 },
    cameras: [
      camera('Eyes', { role: 'player' }),
      camera('Home', { role: 'view', view: 'home' }),
      camera('Till', { role: 'view', view: 'counter' }),
    ],
    lights: [
      { name: 'Sun', id: 'Sun', type: 1, direction: [0, -1, 1], position: [0, 5, -5] },
      { name: 'Overcast', id: 'Overcast', type: 3, direction: [0, 1, 0], parentId: 'rain' },
    ],
    shadowGenerators: [{ lightId: 'Sun', mapSize: 16, renderList: ['Chair', 'Counter'] }],
    materials: [{ name: 'Paint', id: 'paint', diffuse: [0.5, 0.4, 0.3] }],
    multiMaterials: [],
    transformNodes: [
      marker('Spawn', [0, 0, -1.4], { role: 'spawn' }),
      marker('Door', [0, 0, 1.5], { role: 'door' }),
      marker('Queue', [0, 0, 0.2], { role: 'queue', place: 1 }),
      ...WEATHERS.map((weather) => marker(weather, [0, 0, 0], { role: 'weather', weather })),
    ],
    meshes: [
      block('Floor', [0, -0.2, 0], [4, 0.2, 4], solid),
      block('Left wall', [-2, 0, 0], [0.1, 3, 4], solid),
      block('Right wall', [2, 0, 0], [0.1, 3, 4], solid),
      block('Back wall', [0, 0, -2], [4, 3, 0.1], solid),
      block('Front wall', [0, 0, 2], [4, 3, 0.1], solid),
      block('Counter', [-0.5, 0, -0.6], [3, 0.9, 0.5], solid),
      block('Chair', [-1.4, 0, 1.4], [0.4, 0.45, 0.4], { role: 'seat', ...solid }),
      block('Glass', [0.6, 0.9, -0.6], small, { role: 'cup' }),
      block('Menu', [0, 2, -1.9], [1, 1, 0.01], { role: 'menuBoard' }),
      block('Garden', [0, 0, 4], [4, 3, 2], { role: 'outdoors' }),
      ...RUSH_INGREDIENTS.map((ingredient, i) =>
        block(ingredient, [-0.2 * i, 0.9, -0.7], small, { role: 'station', ingredient }),
      ),
      ...EQUIPMENT_IDS.map((piece, i) => block(piece, [-0.15 * i, 0.9, -0.5], small, { role: 'equipment', piece })),
    ],
    geometries: { vertexData: [{ id: 'cube', ...cube() }] },
  });
}

export function named(file, name) {
  return nodesOf(file).find((node) => node.name === name);
}

export function bytesOf(file) {
  return Buffer.from(JSON.stringify(file));
}
