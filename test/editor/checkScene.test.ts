import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { checkSceneFile } from '../../src/tools/editor/checkSceneFile';
import { block, bytesOf, named, PNG, smallCafe } from './support/smallCafe';

const folder = mkdtempSync(join(tmpdir(), 'cafe-check-'));
mkdirSync(join(folder, 'textures'));
writeFileSync(join(folder, 'textures/나무 결.png'), PNG);
writeFileSync(join(folder, 'textures/notes.png'), 'not a picture');
writeFileSync(join(folder, 'textures/huge.png'), Buffer.concat([PNG, randomBytes(2_000_000)]));
afterAll(() => rmSync(folder, { recursive: true }));

function checkAfter(spoil) {
  const file = smallCafe();
  spoil(file);
  return checkSceneFile(bytesOf(file), folder);
}

const set = (name, change) => (file) => Object.assign(named(file, name), change);
const wear = (material) => (file) => {
  file.materials.push({ name: 'Oak', id: 'oak', ...material });
  named(file, 'Chair').materialId = 'oak';
};
const texture = (name) => wear({ diffuseTexture: { name } });
const add =
  (...meshes) =>
  (file) =>
    file.meshes.push(...meshes);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

test('the café that ships has no problems', async () => {
  const { problems, loaded } = await checkSceneFile(readFileSync('scenes/cafe.babylon'), 'scenes');
  expect(problems).toEqual([]);
  expect(loaded.shadowGenerators).toBeGreaterThan(0);
});

test.each([
  ['nothing changed', () => undefined],
  ['a role in another letter case', set('Spawn', { metadata: { Role: 'SPAWN' } })],
  ['a texture with a Korean, spaced name', texture('textures/나무 결.png')],
  ['a rug to step on', add(block('Rug', [1.4, 0, -0.6], [1, 0.05, 1], { collider: 'mesh' }))],
  ['a station with a collider', set('ice', { metadata: { role: 'station', ingredient: 'ice', collider: 'box' } })],
])('a café is sound with %s', async (_, change) => {
  expect((await checkAfter(change)).problems).toEqual([]);
});

test.each([
  ['scene', 'The role spawn is missing', set('Spawn', { metadata: null })],
  [
    'Twin',
    'a duplicate of "ice"',
    add(block('Twin', [0, 1, -0.6], [0.1, 0.1, 0.1], { role: 'station', ingredient: 'ice' })),
  ],
  ['Stool', 'Did you mean "seat"?', add(block('Stool', [1, 0, 1], [0.1, 0.1, 0.1], { role: 'saet' }))],
  ['Door', 'no shape to fit it to', set('Door', { metadata: { role: 'door', collider: 'box' } })],
  ['Sun', 'cannot have the role outdoors', set('Sun', { metadata: { role: 'outdoors' } })],
  ['milk', 'is hidden', set('milk', { isVisible: false })],
  ['Spawn', 'inside the collider of "Counter"', set('Spawn', { position: [0, 0, -0.6] })],
  ['Spawn', 'over no floor', set('Spawn', { position: [0, 0, -3] })],
  ['water', 'station that cannot be reached', set('water', { position: [0, 1, -2.3] })],
  ['water', 'station that cannot be reached', set('water', { position: [0, 4, 0] })],
  ['Chair', 'seat that cannot be reached', set('Chair', { position: [-3.5, 0, 0] })],
  ['Chair', 'Put it on the floor', set('Chair', { position: [-1.4, 2, 1.4] })],
  ['Queue', 'queue that cannot be reached', add(block('Crate', [0, 0, 0.2], [0.8, 1, 0.8], { collider: 'box' }))],
  ['Floor', 'gap', set('Right wall', { metadata: null })],
  ['Floor', 'gap at x 1.', set('Floor', { scaling: [3, 0.2, 4], position: [-0.5, -0.2, 0] })],
  ['Chair', 'missing texture textures/oak.png', texture('textures/oak.png')],
  ['Chair', 'missing texture Textures/나무 결.png', texture('Textures/나무 결.png')],
  ['Chair', 'not a picture', texture('textures/notes.png')],
  ['Chair', 'external URL https://example.com/oak.png', texture('https://example.com/oak.png')],
  ['Chair', 'outside the scenes folder', texture('../oak.png')],
  ['Chair', 'unsupported class SkyMaterial', wear({ customType: 'BABYLON.SkyMaterial' })],
  ['Chair', 'the material "lost", which is not in the file', set('Chair', { materialId: 'lost' })],
  ['Menu', 'hangs from "lost"', set('Menu', { parentId: 'lost' })],
  [
    'Lamp 2',
    'one of 5 lights',
    (file) => file.lights.push(...times(3, (i) => ({ id: `Lamp ${i}`, name: `Lamp ${i}`, type: 0 }))),
  ],
  [
    'Lamp 2',
    'is one of 5 lights',
    (file) => {
      named(file, 'steamWand').isEnabled = false;
      file.lights.push(...times(3, (i) => ({ id: `Lamp ${i}`, name: `Lamp ${i}`, type: 0, parentId: 'steamWand' })));
    },
  ],
  ['Chair', 'has the diffuse ["n/a",0,0]', wear({ diffuse: ['n/a', 0, 0] })],
  ['Chair', 'has the diffuse "#f00"', wear({ diffuse: '#f00' })],
  ['scene', 'Nothing casts a shadow', (file) => (file.shadowGenerators = [])],
  ['Steam', 'unsupported in the game', (file) => (file.particleSystems = [{ name: 'Steam' }])],
  ['Chair', 'budget is broken: download', texture('textures/huge.png')],
  [
    'Heap',
    'budget is broken: triangles',
    (file) => {
      const [shape] = file.geometries.vertexData;
      file.geometries.vertexData.push({ ...shape, id: 'heap', indices: times(13_000, () => shape.indices).flat() });
      file.meshes.push({ ...block('Heap', [0, 5, 0], [1, 1, 1]), geometryId: 'heap' });
    },
  ],
  [
    expect.any(String),
    'budget is broken: draw calls',
    (file) => {
      file.materials.push(...times(60, (i) => ({ name: `Own ${i}`, id: `own ${i}` })));
      file.meshes.push(...times(60, (i) => ({ ...block(`Bead ${i}`, [0, 5, 0], [1, 1, 1]), materialId: `own ${i}` })));
    },
  ],
])('%s: %s', async (node, message, spoil) => {
  const { problems } = await checkAfter(spoil);
  expect(problems).toEqual([expect.objectContaining({ node, message: expect.stringContaining(message) })]);
});

test('a walled room of the largest size is sound, and a floor without walls is walked out of', async () => {
  const spread = (metres, isWalled) => (file) => {
    named(file, 'Floor').scaling = [metres, 0.2, metres];
    for (const wall of file.meshes.filter(({ name }) => name.endsWith(' wall'))) {
      wall.position = wall.position.map((place) => (place * metres) / 4);
      wall.scaling = wall.scaling.map((size) => (size === 4 ? metres : size));
      if (!isWalled) wall.metadata = null;
    }
  };
  expect((await checkAfter(spread(30, true))).problems).toEqual([]);
  expect((await checkAfter(spread(80, false))).problems).toEqual([
    expect.objectContaining({ node: 'Spawn', message: expect.stringContaining('can walk out of the café') }),
  ]);
});

test('a hundred more props of one material cost no draw call', async () => {
  const drawCalls = async (change) => (await checkAfter(change)).budgets[0].used;
  const beads = times(100, (i) => block(`Bead ${i}`, [0, 5, 0], [1, 1, 1]));
  expect(await drawCalls(add(...beads))).toBe(await drawCalls(() => undefined));
});

test('a file that is not a café is counted as it loads, instances and cascaded shadows included', async () => {
  const { lights, geometries } = smallCafe();
  const instances = [{ name: 'Copy', position: [2, 0, 0], scaling: [1, 1, 1] }];
  const file = {
    physicsEnabled: true,
    environmentTexture: 'sky.env',
    lights: [lights[0]],
    shadowGenerators: [{ className: 'CascadedShadowGenerator', lightId: 'Sun', mapSize: 16, renderList: [] }],
    meshes: [{ ...block('Box', [0, 0, 0], [1, 1, 1]), materialId: null, instances }],
    geometries,
  };
  const { loaded, problems } = await checkSceneFile(bytesOf(file), folder);
  expect(loaded).toEqual({ meshes: 2, lights: 1, shadowGenerators: 1 });
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('missing texture sky.env'),
    expect.stringContaining('not a café'),
  ]);
});

test('a file that is cut off is a problem, not a crash', async () => {
  const { loaded, problems } = await checkSceneFile(bytesOf(smallCafe()).subarray(0, 999), folder);
  expect(loaded.meshes).toBe(0);
  expect(problems).toEqual([{ node: 'scene', message: expect.stringContaining('cut off') }]);
});
