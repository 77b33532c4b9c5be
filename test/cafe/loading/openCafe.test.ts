import { describe, expect, test } from '@jest/globals';
import { buildScene } from '../../../src/cafe/loading/buildScene';
import { parseSceneFile } from '../../../src/cafe/schema/parseSceneFile';
import { nodesOf } from '../../../src/cafe/schema/sceneFile';
import { CAFE_TEXT, headlessCafe, nullEngine } from '../support/headless';

function edited(edit) {
  const file = JSON.parse(CAFE_TEXT);
  edit(file);
  return JSON.stringify(file);
}

const marked = (file, role) => nodesOf(file).find((node) => node.metadata?.role === role);

test('a file with a byte order mark, CRLF and roles in capitals opens', async () => {
  const text = CAFE_TEXT.replaceAll('\n', '\r\n').replace(/("(?:role|collider)": ?)("\w+")/g, (_all, key, value) => {
    return key + value.toUpperCase();
  });
  expect(text).toContain('"SPAWN"');
  const cafe = await headlessCafe(new TextEncoder().encode(`\uFEFF${text}`));
  cafe.enterAsPlayer();
  cafe.update(1);
  expect(cafe.player.feet.y).toBeCloseTo(0, 1);
});

test.each([
  ['cut off', () => CAFE_TEXT.slice(0, 50_000), 'sceneDamaged', /cut off/],
  ['a web page', () => '<!doctype html>', 'sceneDamaged', /web page/],
  ['newer', () => edited((file) => (file.metadata.cafeSchema = 3)), 'sceneNewer', /schema 3/],
  ['not a café', () => '{"meshes": []}', 'sceneDamaged', /player, spawn, view \(home\)/],
  [
    'misspelt in a role',
    () => edited((file) => (marked(file, 'spawn').metadata.role = 'spwan')),
    'sceneDamaged',
    /role spawn\..*"spwan"\. Did you mean "spawn"/,
  ],
  [
    'marked as the player on a mesh',
    () =>
      edited((file) => ([marked(file, 'player').metadata, marked(file, 'seat').metadata] = [{}, { role: 'player' }])),
    'sceneDamaged',
    /is not a camera/,
  ],
])(
  'a file that is %s is refused with the cause, and leaves no scene behind',
  async (_what, contents, kind, message) => {
    const engine = nullEngine();
    await expect(headlessCafe(contents(), engine)).rejects.toMatchObject({
      name: 'CafeLoadError',
      kind,
      message: expect.stringMatching(message),
    });
    expect(engine.scenes).toHaveLength(0);
  },
);

describe('what an artist may add', () => {
  const triangle = { id: 'triangle', positions: [0, 0, 0, 1, 0, 0, 0, 1, 0], indices: [0, 1, 2] };
  const place = { position: [0, 0, 0], rotation: [0, 0, 0], scaling: [1, 1, 1], isEnabled: true, isVisible: true };
  const mesh = { ...place, id: 'prop', name: 'Prop', geometryId: 'triangle' };
  const textured = (texture) => ({ materials: [{ id: 'poster', name: 'Poster', diffuseTexture: texture }] });
  const build = (extra) => {
    const text = JSON.stringify({ geometries: { vertexData: [triangle] }, meshes: [mesh], ...extra });
    return buildScene(nullEngine(), parseSceneFile(text), 'scenes/');
  };

  test('PBR and multi-materials, instances, point and spot lights with shadows', async () => {
    const scene = await build({
      materials: [{ id: 'metal', name: 'Metal', customType: 'BABYLON.PBRMaterial', metallic: 1 }],
      multiMaterials: [{ id: 'mixed', name: 'Mixed', materials: ['metal'] }],
      meshes: [{ ...mesh, materialId: 'mixed', instances: [{ ...place, name: 'Copy' }] }],
      lights: [0, 2].map((type) => ({ id: `light ${type}`, name: `Light ${type}`, type })),
      shadowGenerators: [{ lightId: 'light 2', mapSize: 256, renderList: ['prop'] }],
    });
    expect(scene.getMeshByName('Copy').material.subMaterials[0].getClassName()).toBe('PBRMaterial');
    expect(scene.lights.map((light) => light.getClassName())).toEqual(['PointLight', 'SpotLight']);
    expect(scene.lights[1].getShadowGenerator().getShadowMap().renderList).toHaveLength(1);
  });

  test('fog, background, exposure and tone mapping', async () => {
    const metadata = { imageProcessing: { exposure: 1.4, toneMappingEnabled: true } };
    const scene = await build({ fogMode: 2, fogDensity: 0.02, clearColor: [0.1, 0.2, 0.3], metadata });
    expect(scene).toMatchObject({ fogMode: 2, fogDensity: 0.02, clearColor: { b: 0.3, a: 1 } });
    expect(scene.imageProcessingConfiguration).toMatchObject(metadata.imageProcessing);
  });

  test('a texture beside the scene', async () => {
    const scene = await build(textured({ name: 'textures/포스터 1.png', url: 'http://localhost:8080/old.png' }));
    expect(scene.materials[0].diffuseTexture.getInternalTexture().url).toBe('scenes/textures/포스터 1.png');
  });

  test("another physics engine's settings are left out", async () => {
    const scene = await build({ physicsEnabled: true, meshes: [{ ...mesh, physicsImpostor: 2 }] });
    expect([scene.meshes.length, Boolean(scene.getPhysicsEngine())]).toEqual([1, false]);
  });

  test.each([
    [textured({ name: 'https://example.invalid/a.png' }), /"Poster" takes a texture from https:/],
    [textured({ name: 'sky', isCube: true, files: ['//example.invalid/a.png'] }), /takes a texture from \/\//],
    [{ environmentTexture: 'https://example.invalid/sky.env' }, /"environment" takes a texture/],
    [textured({ name: 'a.ktx2' }), /decoder is on another site/],
    [{ materials: [{ name: 'Water', customType: 'BABYLON.WaterMaterial' }] }, /"Water" is a WaterMaterial/],
    [{ lights: [{ name: 'Panel', type: 4 }] }, /"Panel" is a RectAreaLight/],
    [{ geometries: {} }, /shape of "Prop" is missing/],
    [{ meshes: [{ name: 'Nowhere' }] }, /Babylon could not read the scene: /],
  ])('%j is refused', async (extra, message) => {
    await expect(build(extra)).rejects.toMatchObject({ kind: 'sceneDamaged', message: expect.stringMatching(message) });
  });
});
