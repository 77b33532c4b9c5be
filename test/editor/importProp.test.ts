import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { importProp } from '../../src/editor/props/importProp';
import { block, bytesOf, cube, PNG, smallCafe } from './support/smallCafe';

const store = async (name, bytes) => `textures/${name}-${bytes.length}.png`;
const picture = { name: 'Oak Grain.PNG', bytes: PNG };

/** One triangle facing up, a metre on each short side, with a texture in a file of its own. */
function glb(change = {}) {
  const binary = Buffer.from(new Float32Array([0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0]).buffer);
  const json = JSON.stringify({
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, translation: [5, 2, 0] }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [
      { name: 'Oak', pbrMetallicRoughness: { baseColorFactor: [0.2176, 1, 1, 1], baseColorTexture: { index: 0 } } },
    ],
    textures: [{ source: 0 }],
    images: [{ uri: 'maps/oak%20grain.png' }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' },
      { bufferView: 0, byteOffset: 36, componentType: 5126, count: 3, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: binary.length }],
    buffers: [{ byteLength: binary.length }],
    ...change,
  });
  const text = Buffer.from(json.padEnd(Math.ceil(json.length / 4) * 4));
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const chunks = [word(text.length), Buffer.from('JSON'), text, word(binary.length), Buffer.from('BIN\0'), binary];
  const bytes = Buffer.concat([Buffer.from('glTF'), word(2), word(28 + text.length + binary.length), ...chunks]);
  return { name: '나무 판.glb', bytes };
}

function babylon(change) {
  const { materials, geometries } = smallCafe();
  return {
    name: 'Crate.babylon',
    bytes: bytesOf({ materials, geometries, meshes: [block('Box', [3, 1, 0], [1, 1, 1])], ...change }),
  };
}

const shapeOf = ({ file, root }) => file.geometries.vertexData.find(({ id }) => id === root.geometryId);
const materialOf = ({ file, root }) => file.materials.find(({ id }) => id === root.materialId);

function extent(prop, axis) {
  const values = shapeOf(prop).positions.filter((_, index) => index % 3 === axis);
  return [Math.min(...values), Math.max(...values)];
}

/** The way that each triangle faces by its winding, as Babylon culls it, and by its first normal. */
function facings(prop) {
  const { positions, normals, indices } = shapeOf(prop);
  return Array.from({ length: indices.length / 3 }, (_, face) => {
    const [a, b, c] = indices.slice(3 * face).map((vertex) => Vector3.FromArray(positions, 3 * vertex));
    return {
      wound: a.subtract(b).cross(c.subtract(b)).normalize(),
      normal: Vector3.FromArray(normals, 3 * indices[3 * face]),
    };
  });
}

test('a .glb comes in standing on its origin, solid, with its texture as a file and a contact shadow', async () => {
  const { prop, leftOut } = await importProp([picture, glb()], store);
  expect(prop.file.meshes.map(({ name }) => name)).toEqual(['나무 판', '나무 판 shadow']);
  expect(prop.root).toMatchObject({ metadata: { collider: 'box' }, receiveShadows: true });
  expect(prop.casters).toEqual(['나무 판']);
  expect([extent(prop, 0), extent(prop, 1)]).toEqual([
    [-0.5, 0.5],
    [0, 0],
  ]);
  expect([facings(prop)[0].wound.y, facings(prop)[0].normal.y]).toEqual([1, 1]);
  expect(materialOf(prop).diffuse[0]).toBeCloseTo(0.5, 3);
  expect(materialOf(prop).diffuseTexture.name).toBe(`textures/Oak-${PNG.length}.png`);
  expect(JSON.stringify(prop)).not.toContain('base64');
  expect(leftOut).toEqual([expect.stringContaining('the mirror reflections of "Oak"')]);
});

test('a plain .babylon comes in whole: instances, mirrored copies and several materials', async () => {
  const instances = [{ name: 'Mirrored', position: [5, 1, 0], scaling: [-1, 1, 1] }];
  const model = babylon({
    materials: [
      { name: 'Paint', id: 'paint' },
      { name: 'Oak', id: 'oak', diffuseTexture: { name: 'C:\\maps\\oak grain.png' } },
    ],
    meshes: [
      { ...block('Box', [3, 1, 0], [1, 1, 1]), instances },
      { ...block('Lid', [3, 2, 0], [1, 1, 1]), materialId: 'oak' },
    ],
  });
  const { prop, leftOut } = await importProp([model, picture], store);
  expect(leftOut).toEqual([]);
  expect([extent(prop, 0), extent(prop, 1)]).toEqual([
    [-1.5, 1.5],
    [0, 2],
  ]);
  const [{ materials }] = prop.file.multiMaterials;
  const nameOf = (slot) => prop.file.materials.find(({ id }) => id === materials[slot]).name;
  expect(prop.root.subMeshes.map((part) => [nameOf(part.materialIndex), part.indexCount])).toEqual([
    ['Paint', 72],
    ['Oak', 36],
  ]);
  expect(facings(prop).filter(({ wound, normal }) => wound.dot(normal) < 0.99)).toEqual([]);
});

function delayed() {
  const { positions, indices } = cube();
  const bytes = Buffer.concat([
    Buffer.from(Float32Array.from(positions).buffer),
    Buffer.from(Int32Array.from(indices).buffer),
  ]);
  const _binaryInfo = { positionsAttrDesc: { offset: 0, count: 72 }, indicesAttrDesc: { offset: 288, count: 36 } };
  const mesh = { ...block('Box', [0, 0, 0], [1, 1, 1]), delayLoadingFile: 'parts/box.bin', _binaryInfo };
  return [babylon({ meshes: [mesh], geometries: null }), { name: 'box.bin', bytes }];
}

/** A hundred copies of a shape of 12,000 triangles. */
function crowded() {
  const shape = { ...cube(), id: 'cube', indices: Array(1000).fill(cube().indices).flat() };
  const meshes = Array.from({ length: 100 }, (_, x) => block(`Box ${x}`, [x, 0, 0], [1, 1, 1]));
  return babylon({ meshes, geometries: { vertexData: [shape] } });
}

test('a shape in a file of its own is brought in', async () => {
  expect(shapeOf((await importProp(delayed(), store)).prop).indices).toHaveLength(36);
});

test.each([
  ['the texture "maps/oak%20grain.png"', [glb()]],
  ['the glTF extension ACME_fur', [glb({ extensionsUsed: ['ACME_fur'] }), picture]],
  ['lights ("Overcast", "Sun")', [babylon({ lights: smallCafe().lights })]],
  [
    'the SkyMaterial "Sky"',
    [babylon({ materials: [{ name: 'Sky', id: 'paint', customType: 'BABYLON.SkyMaterial' }] })],
  ],
  [
    'the texture "https://example.com/a.png"',
    [babylon({ materials: [{ id: 'paint', diffuseTexture: { name: 'https://example.com/a.png' } }] })],
  ],
  ['it was 100 m across', [babylon({ meshes: [block('Box', [0, 0, 0], [100, 100, 100])] })]],
])('what is not taken is named: %s', async (note, files) => {
  const { prop, leftOut } = await importProp(files, store);
  expect(leftOut).toContainEqual(expect.stringContaining(note));
  expect(prop.casters).toEqual([prop.root.id]);
});

test.each([
  ['Choose a .glb, .gltf or .babylon', [picture]],
  ['one model at a time', [glb(), babylon({})]],
  ['cut off', [{ name: 'a.glb', bytes: glb().bytes.subarray(0, 99) }]],
  ['not a binary glTF', [{ name: 'a.glb', bytes: PNG }]],
  ['without ACME_fur', [glb({ extensionsRequired: ['ACME_fur'] })]],
  ['3,000,000 triangles', [glb({ accessors: [{ count: 9e6 }] })]],
  ['1,200,000 triangles', [crowded()]],
  ['leaves the archive', [{ name: 'a.zip', bytes: zipSync({ '../a.glb': glb().bytes }) }]],
  ['no visible shape', [babylon({ meshes: [] })]],
  ['"parts/box.bin": choose that file', delayed().slice(0, 1)],
])('an import is refused: %s', async (cause, files) => {
  await expect(importProp(files, store)).rejects.toThrow(cause);
});
