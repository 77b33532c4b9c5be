import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Color3 } from '@babylonjs/core/Maths/math.color';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { SceneSerializer } from '@babylonjs/core/Misc/sceneSerializer';
import { describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { PROPS } from '../../src/cafe/kit/props';
import { buildScene } from '../../src/cafe/loading/buildScene';
import { parseSceneFile } from '../../src/cafe/schema/parseSceneFile';
import { IgnoredEdits } from '../../src/editor/document/IgnoredEdits';
import { Revisions } from '../../src/editor/document/Revisions';
import { SceneDocument } from '../../src/editor/document/SceneDocument';
import { unsavedThings } from '../../src/editor/document/unsavedThings';
import { deleteNodes } from '../../src/editor/edits/deleteNodes';
import { duplicateNode } from '../../src/editor/edits/duplicateNode';
import { BARE_NODES, insertBareNode } from '../../src/editor/edits/insertBareNode';
import { insertProp } from '../../src/editor/edits/insertProp';
import { copiesOf, wholeOf } from '../../src/editor/edits/parts';
import { replaceShape } from '../../src/editor/edits/replaceShape';
import { separateMaterial } from '../../src/editor/edits/separateMaterial';
import { canonicalText } from '../../src/editor/format/canonicalText';
import { family } from '../../src/editor/format/family';
import { pictureNames, storeEmbeddedPictures, storePictures } from '../../src/editor/format/pictures';
import { scratchEngine } from '../../src/editor/format/scratchEngine';
import { openingNotice } from '../../src/editor/openVersion';
import { kitProp } from '../../src/editor/props/kitProp';
import { showPreview } from '../../src/editor/viewport/Preview';
import { block, cube, named, PNG, smallCafe } from './support/smallCafe';

const CAFE = readFileSync('scenes/cafe.babylon', 'utf8');
const format = (file) => canonicalText(parseSceneFile(JSON.stringify(file)));

async function open(text) {
  return new SceneDocument(await buildScene(scratchEngine(), parseSceneFile(text), 'scenes/'), 'scenes/');
}

function save(document) {
  document.settle();
  return canonicalText(document.file);
}

const SMALL = save(await open(format(smallCafe())));
const monstera = await kitProp(PROPS.find(({ label }) => label === 'Monstera'));

describe('the café that ships', () => {
  test('is saved with no byte changed, and moving a chair changes one line', async () => {
    const document = await open(CAFE);
    expect(save(document) === CAFE).toBe(true);
    document.scene.getMeshByName('Chair').position.x += 0.25;
    const [before, after] = [CAFE, save(document)].map((text) => text.split('\n'));
    expect(after).toHaveLength(before.length);
    expect(after.filter((line, index) => line !== before[index])).toEqual([
      expect.stringMatching(/^ +"position": .{5,40}$/),
    ]);
  });
});

describe('canonical form', () => {
  test("a stock export, with what a running game leaks into it, formats to the editor's own save", async () => {
    const { scene } = await open(SMALL);
    new TransformNode('CCTransformNode', scene);
    new StandardMaterial('of an unsaved mesh', scene);
    scene.addMaterial(scene.defaultMaterial);
    showPreview(scene, { weather: 'cold', equipment: [] });
    scene.render();
    expect(format({ ...SceneSerializer.Serialize(scene), physicsEnabled: true })).toBe(SMALL);
  });

  test('a stock export keeps its exposure', async () => {
    const { scene } = await open(SMALL);
    scene.imageProcessingConfiguration.exposure = 1.4;
    expect((await open(format(SceneSerializer.Serialize(scene)))).scene.imageProcessingConfiguration.exposure).toBe(
      1.4,
    );
  });

  test('order, noise, letter case and where a shape is stored make no difference', () => {
    const other = smallCafe();
    other.meshes.reverse();
    named(other, 'Chair').position[0] += 1e-7;
    named(other, 'Spawn').metadata = { ROLE: 'Spawn' };
    Object.assign(named(other, 'Counter'), cube(), { geometryId: null });
    expect(format(other)).toBe(format(smallCafe()));
  });

  test('instances and namesakes become nodes with ids of their own, and keep their parents and shadows', () => {
    const file = smallCafe();
    const instances = [{ name: 'Chair', id: 'Chair', position: [1, 0, 1], scaling: [1, 1, 1], tags: 'spare' }];
    Object.assign(named(file, 'Chair'), { uniqueId: 7, instances });
    file.meshes.push({ ...block('Cushion', [0, 1, 0], [1, 1, 1]), parentId: 7, parentInstanceIndex: 0 });
    const text = format(file);
    const formatted = parseSceneFile(text);
    expect(formatted.meshes.find(({ id }) => id === 'Chair 2')).toMatchObject({ position: [1, 0, 1], tags: 'spare' });
    expect(named(formatted, 'Cushion').parentId).toBe('Chair 2');
    expect(formatted.shadowGenerators[0].renderList).toEqual(['Chair', 'Chair 2', 'Counter']);
    expect(canonicalText(formatted)).toBe(text);
  });

  test('an uploaded picture becomes a file', async () => {
    const file = smallCafe();
    file.materials[0].diffuseTexture = { name: 'old.png', url: `data:octet/stream;base64,${PNG.toString('base64')}` };
    const stored = await storeEmbeddedPictures(file, async (name, bytes) => `${name} ${PNG.equals(bytes)}`);
    expect(stored.materials[0].diffuseTexture).toEqual({ name: 'Paint true' });
  });

  test("a stored picture is named by its new path, a light's too", async () => {
    const file = smallCafe();
    file.materials[0].diffuseTexture = { name: 'oak.png' };
    file.lights[0].projectionTexture = { name: 'leaves.png' };
    const pictures = new Map(pictureNames(file).map((name) => [name, PNG]));
    const stored = await storePictures({ file, pictures }, async (label) => `textures/${label}.png`);
    expect(pictureNames(stored)).toEqual(['textures/oak.png', 'textures/leaves.png']);
  });
});

describe('an edit in the inspector', () => {
  const chair = (scene) => scene.getMeshById('Chair');
  const sun = (scene) => scene.getLightById('Sun');
  const shadows = (scene) => sun(scene).getShadowGenerator();
  const casters = (scene) => shadows(scene).getShadowMap().renderList;
  test.each([
    ['rotation', (s) => (chair(s).rotation.y = 1.25), (s) => chair(s).rotation.y],
    ['name', (s) => (chair(s).name = '창가 의자'), (s) => chair(s).name],
    ['parent', (s) => (chair(s).parent = s.getMeshById('Counter')), (s) => chair(s).parent?.id],
    ['role', (s) => (chair(s).metadata.role = 'door'), (s) => chair(s).metadata.role],
    ['colour', (s) => (chair(s).material.diffuseColor = Color3.Red()), (s) => chair(s).material.diffuseColor.r],
    [
      'texture',
      (s) => (chair(s).material.diffuseTexture = Object.assign(new Texture('scenes/a.png', s), { name: 'a.png' })),
      (s) => chair(s).material.diffuseTexture?.url,
    ],
    ['detail map', (s) => (chair(s).material.detailMap.bumpLevel = 0.5), (s) => chair(s).material.detailMap.bumpLevel],
    ['vertices', (s) => chair(s).makeGeometryUnique().flipFaces(), (s) => chair(s).getIndices().join()],
    ['light', (s) => (sun(s).intensity = 0.3), (s) => [sun(s).intensity, casters(s).length]],
    ['shadow bias', (s) => (shadows(s).bias = 0.00002), (s) => shadows(s).bias],
    ['shadow casters', (s) => casters(s).pop(), (s) => casters(s).map(({ id }) => id)],
    ['fog', (s) => Object.assign(s, { fogMode: 2, fogDensity: 0.012 }), (s) => [s.fogMode, s.fogDensity]],
    ['exposure', (s) => (s.imageProcessingConfiguration.exposure = 1.3), (s) => chair(s).material.cameraExposure],
    [
      'tone mapping',
      (s) => (s.imageProcessingConfiguration.toneMappingEnabled = true),
      (s) => s.imageProcessingConfiguration.toneMappingEnabled,
    ],
    ['camera', (s) => (s.getCameraById('Home').rotation.y = 2), (s) => s.getCameraById('Home').rotation.y],
    [
      'switch of a rainy-day light',
      (s) => s.getLightById('Overcast').setEnabled(false),
      (s) => s.getLightById('Overcast').isEnabled(false),
    ],
    ['instance', (s) => chair(s).createInstance('Spare'), (s) => s.meshes.length],
    ['disposal', (s) => s.getNodeById('rain').dispose(), (s) => s.getLightById('Overcast')?.parent.id],
  ])('of the %s survives a save, and can be undone and redone', async (_, change, read) => {
    const document = await open(SMALL);
    const before = read(document.scene);
    change(document.scene);
    const after = read(document.scene);
    expect(after).not.toEqual(before);
    const text = save(document);
    expect(document.isSaved).toBe(false);
    expect(read((await open(text)).scene)).toEqual(after);

    document.undo();
    expect([read(document.scene), save(document), document.isSaved]).toEqual([before, SMALL, true]);
    document.redo();
    expect([read(document.scene), save(document)]).toEqual([after, text]);
  });

  test('previews are no edit', async () => {
    const document = await open(SMALL);
    showPreview(document.scene, { weather: 'rain', equipment: ['blender'] });
    expect(['Overcast', 'blender', 'roaster'].map((id) => document.scene.getNodeById(id).isEnabled())).toEqual([
      true,
      true,
      false,
    ]);
    expect(document.settle()).toBe(false);
  });

  test('what the file cannot hold is named, until it is put back', async () => {
    const document = await open(SMALL);
    const edits = new IgnoredEdits();
    const entity = document.scene.getMeshById('Chair');
    const setGroup = (newValue) => {
      edits.note({ entity, propertyKey: 'renderingGroupId', oldValue: entity.renderingGroupId, newValue });
      entity.renderingGroupId = newValue;
      edits.judge(document.settle());
      return edits.phrases;
    };
    expect([setGroup(2), setGroup(0)]).toEqual([['"rendering group id" of "Chair"'], []]);
    new StandardMaterial('Spare', document.scene);
    expect(unsavedThings(document.scene, document.file)).toEqual(['the unused material "Spare"']);
  });
});

test("a step undone past the opening of a colleague's file still names the revision that it began from", () => {
  const [mine, edited, theirs] = [{}, {}, {}];
  const revisions = new Revisions();
  revisions.open(mine, 'first');
  revisions.moveTo(edited);
  revisions.saved('first', 'my save');
  revisions.open(theirs, 'their save');
  const at = (step) => (revisions.moveTo(step), revisions.current);
  expect([at(edited), at(mine), at(theirs)]).toEqual(['my save', 'my save', 'their save']);
});

test.each([
  ['scene', { scene: 1, draft: 2 }, 'A newer draft'],
  ['draft', { scene: 2, draft: 1 }, 'The saved scene is newer'],
])('opening the %s warns of newer work', (version, times, warning) => {
  expect(openingNotice({ version, times, setAside: [] })).toMatchObject({
    intent: 'warning',
    text: expect.stringContaining(warning),
  });
});

describe('props', () => {
  async function withPlants(count) {
    const document = await open(SMALL);
    for (let x = 0; x < count; x++) document.edit((file) => insertProp(file, monstera, [x, 0, 1]).file);
    return document;
  }

  test('kit props are added whole, share their shapes and cast shadows', async () => {
    const [one, two] = [(await withPlants(1)).file, (await withPlants(2)).file];
    expect(family(two, 'Monstera 2').map(({ name }) => name.replace(' 2', ''))).toEqual(
      monstera.file.meshes.map(({ name }) => name),
    );
    expect(named(two, 'Monstera 2').position).toEqual([1, 0, 1]);
    expect([two.geometries, two.materials]).toEqual([one.geometries, one.materials]);
    expect(two.shadowGenerators[0].renderList).toContain('Monstera 2');
    expect(two.shadowGenerators[0].renderList).not.toContain('Monstera 2 shadow');
    expect(wholeOf(two, 'Monstera 2 shadow').id).toBe('Monstera 2');
  });

  test('markers, lights and cameras are added in a form that the game loads', async () => {
    const document = await open(SMALL);
    const kinds = Object.keys(BARE_NODES);
    for (const kind of kinds) document.edit((file) => insertBareNode(file, kind, [1, 0, 1]).file);
    const { scene } = await open(save(document));
    expect(kinds.map((kind) => scene.getNodeById(kind).getClassName())).toEqual([
      'TransformNode',
      'PointLight',
      'SpotLight',
      'UniversalCamera',
    ]);
  });

  test('deleting a prop leaves nothing of it', async () => {
    const document = await withPlants(1);
    document.edit((file) => deleteNodes(file, family(file, 'Monstera')));
    expect(save(document)).toBe(SMALL);
  });

  test.each([
    ['Chair', { role: 'seat', collider: 'box' }],
    ['Queue', { role: 'queue', place: 2 }],
    ['ice', undefined],
  ])('a duplicate of %s has the marks %j', async (name, metadata) => {
    const document = await open(SMALL);
    document.edit((file) => duplicateNode(file, name).file);
    expect(named(document.file, `${name} 2`).metadata).toEqual(metadata);
    expect(document.file.shadowGenerators[0].renderList.includes(`${name} 2`)).toBe(name === 'Chair');
  });

  test('a replaced shape keeps its place, its role and what stands on it', async () => {
    const document = await open(SMALL);
    document.scene.getMeshById('Glass').parent = document.scene.getMeshById('Chair');
    document.edit((file) => replaceShape(file, [named(file, 'Chair')], monstera));
    const { file } = document;
    expect(named(file, 'Chair')).toMatchObject({
      position: [-1.4, 0, 1.4],
      geometryId: monstera.root.geometryId,
      metadata: { role: 'seat' },
    });
    expect(family(file, 'Chair').map(({ id }) => id)).toEqual(
      expect.arrayContaining(['Glass', 'Chair shadow', 'Chair collider']),
    );
    expect(copiesOf(file, 'Chair')).toHaveLength(1);
  });

  test('all copies are replaced in one step, lose their old parts and stay solid', async () => {
    const document = await withPlants(2);
    const before = save(document);
    const root = block('Box', [0, 0, 0], [1, 1, 1]);
    const box = { root, casters: [], file: { ...smallCafe(), meshes: [root] } };
    document.edit((file) => replaceShape(file, copiesOf(file, 'Monstera'), box));
    const plants = document.file.meshes.filter(({ id }) => id.startsWith('Monstera'));
    expect(plants.map(({ id, metadata }) => [id, metadata])).toEqual([
      ['Monstera', { collider: 'cylinder' }],
      ['Monstera 2', { collider: 'cylinder' }],
    ]);
    document.undo();
    expect(save(document)).toBe(before);
  });

  test('a mesh with a material of its own is recoloured alone', async () => {
    const document = await open(SMALL);
    document.edit((file) => separateMaterial(file, 'Chair'));
    document.scene.getMeshById('Chair').material.diffuseColor.r = 1;
    document.settle();
    expect(document.file.materials.map(({ diffuse }) => diffuse[0])).toEqual([1, 0.5]);
  });
});
