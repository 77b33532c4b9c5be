import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { PointLight } from '@babylonjs/core/Lights/pointLight';
import { ShadowGenerator } from '@babylonjs/core/Lights/Shadows/shadowGenerator';
import { MultiMaterial } from '@babylonjs/core/Materials/multiMaterial';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Texture } from '@babylonjs/core/Materials/Textures/texture';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder';
import { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import { Scene } from '@babylonjs/core/scene';
import { expect, jest, test } from '@jest/globals';
import { Batch } from '../../../src/cafe/rendering/Batch';
import { FRAME_BUDGET, frameCost, RESERVED } from '../../../src/cafe/rendering/frameCost';
import { MergedRoom } from '../../../src/cafe/rendering/MergedRoom';
import { planBatches } from '../../../src/cafe/rendering/planBatches';
import { roomMaterial } from '../../../src/cafe/rendering/roomMaterial';
import { authoredScene, nullEngine } from '../support/headless';

const BOX = 12;

/** A camera that looks along +Z, and a way to put boxes in front of it. */
function stage() {
  const scene = new Scene(nullEngine());
  const camera = new FreeCamera('eye', Vector3.Zero(), scene);
  new HemisphericLight('sky', Vector3.Up(), scene);
  const paint = (name) => {
    const material = new StandardMaterial(name, scene);
    material.specularColor.setAll(0);
    return material;
  };
  const wood = paint('wood');
  const box = (z = 10, settings = {}) =>
    Object.assign(CreateBox('box', {}, scene), { material: wood, position: new Vector3(0, 0, z) }, settings);
  const merge = () => {
    const room = new MergedRoom(scene, planBatches(scene));
    room.retireSources();
    /** The triangles of each draw call. */
    const frame = () => {
      room.update();
      room.prepare(camera, 'low');
      const drawn = scene.meshes.filter((mesh) => mesh.isVisible && mesh.isEnabled() && mesh.layerMask !== 0);
      return drawn.map((mesh) => mesh.subMeshes[0].indexCount / 3);
    };
    return frame;
  };
  return { scene, camera, paint, wood, box, merge };
}

test('the real café fits the frame budget, and counting it changes nothing', async () => {
  const scene = await authoredScene();
  const snapshot = () => scene.meshes.map((mesh) => [mesh.uniqueId, mesh.isVisible, mesh.isEnabled()]);
  const before = snapshot();
  const { drawCalls, triangles } = frameCost(scene);
  expect(drawCalls).toBeLessThanOrEqual(FRAME_BUDGET.drawCalls);
  expect(triangles).toBeLessThanOrEqual(FRAME_BUDGET.triangles);
  expect(triangles).toBeGreaterThan(RESERVED.triangles + 10_000);
  expect(snapshot()).toEqual(before);
});

test('meshes, instances and parts of multi-materials are joined, as frameCost says', () => {
  const { scene, wood, box, merge } = stage();
  box().createInstance('copy').position.z = 12;
  box(14, { isVisible: false });
  box(15).setEnabled(false);
  const twoTone = box(16, { material: new MultiMaterial('two-tone', scene) });
  twoTone.material.subMaterials = [wood, Object.assign(new StandardMaterial('wire', scene), { wireframe: true })];
  twoTone.subMeshes = [];
  new SubMesh(0, 0, 24, 0, 30, twoTone);
  new SubMesh(1, 0, 24, 30, 6, twoTone);
  expect(frameCost(scene)).toEqual({ drawCalls: RESERVED.drawCalls + 2, triangles: RESERVED.triangles + 3 * BOX });
  expect(merge()()).toEqual([2 * BOX + 10, 2]);
});

test('a mirrored and stretched mesh still faces outwards', () => {
  const { scene, box } = stage();
  box(0, { scaling: new Vector3(-3, 1, 0.5), rotation: new Vector3(0.3, 0.8, 0) });
  box(0);
  const batch = new Batch(planBatches(scene).batches[0]);
  batch.upload();
  const [positions, normals] = ['position', 'normal'].map((kind) => batch.mesh.getVerticesData(kind));
  const indices = batch.mesh.getIndices();
  expect(indices).toHaveLength(6 * BOX);
  for (let index = 0; index < indices.length; index += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => Vector3.FromArray(positions, indices[index + corner] * 3));
    const face = Vector3.Cross(a.subtract(b), c.subtract(b)).normalize();
    expect(Vector3.Dot(face, Vector3.FromArray(normals, indices[index] * 3))).toBeCloseTo(1);
    expect(Vector3.Dot(face, a)).toBeGreaterThan(0);
  }
});

test('what is behind the camera is left out until the camera turns', () => {
  const { camera, box, merge } = stage();
  [10, 12, -10].forEach((z) => box(z));
  const frame = merge();
  expect(frame()).toEqual([2 * BOX]);
  camera.rotation.y = Math.PI;
  expect(frame()).toEqual([BOX]);
  camera.rotation.y = Math.PI / 2;
  expect(frame()).toEqual([]);
});

test('equipment leaves its batch while it is off, and shadows are drawn again only on a switch', () => {
  const { scene, box, merge } = stage();
  const shadows = new ShadowGenerator(64, new DirectionalLight('sun', Vector3.Down(), scene));
  const blender = box(10, { metadata: { role: 'equipment', piece: 'blender' } });
  shadows.addShadowCaster(blender).addShadowCaster(box(12));
  const frame = merge();
  const map = shadows.getShadowMap();
  const step = () => ({
    calls: frame(),
    shadowed: map._shouldRender() && map.renderList.map((mesh) => mesh.subMeshes[0].indexCount / 3),
  });
  expect(step()).toEqual({ calls: [2 * BOX], shadowed: [2 * BOX] });
  expect(step()).toEqual({ calls: [2 * BOX], shadowed: false });
  blender.setEnabled(false);
  expect(step()).toEqual({ calls: [BOX], shadowed: [BOX] });
  blender.setEnabled(true);
  expect(step()).toEqual({ calls: [2 * BOX], shadowed: [2 * BOX] });
});

test('a station wobbles inside its batch, at no extra call', () => {
  const { scene, box, merge } = stage();
  box(12);
  const kettle = box(10, { metadata: { role: 'station', ingredient: 'hotWater' } });
  const frame = merge();
  const uploads = jest.spyOn(scene.getEngine(), 'updateDynamicVertexBuffer');
  const heightAfter = (scale) => {
    kettle.scaling.y = scale;
    expect(frame()).toEqual([2 * BOX]);
    return uploads.mock.lastCall?.[1].reduce((top, value, index) => (index % 3 === 1 ? Math.max(top, value) : top), 0);
  };
  expect([1, 3, 1].map(heightAfter)).toEqual([undefined, 1.5, 0.5]);
  expect(uploads.mock.lastCall[2]).toBe(24 * 3 * Float32Array.BYTES_PER_ELEMENT);
});

test('matte materials share one call under daylight, and each keeps its colour', () => {
  const { scene, paint, box, merge } = stage();
  box();
  box(12, { material: paint('wall') }).material.diffuseColor.set(1, 0.5, 0);
  expect(merge()()).toEqual([2 * BOX]);
  const paints = scene.meshes[0].getVerticesData('paint');
  expect([...paints.slice(0, 3), ...paints.slice(-4, -1)]).toEqual([1, 1, 1, 1, 0.5, 0]);
});

test.each([
  ['a lamp', ({ scene }) => new PointLight('lamp', Vector3.Up(), scene)],
  [
    'a lamp that only rain switches on',
    ({ scene }) => {
      const lamp = new PointLight('lamp', Vector3.Up(), scene);
      lamp.metadata = { role: 'weather', weather: 'rain' };
      lamp.setEnabled(false);
    },
  ],
  ['tone mapping', ({ scene }) => (scene.imageProcessingConfiguration.toneMappingEnabled = true)],
  ['shine', ({ wood }) => wood.specularColor.setAll(0.5)],
  ['thirty lamps', ({ scene }) => Array.from({ length: 30 }, () => new PointLight('lamp', Vector3.Up(), scene))],
  ['a colour map', ({ wood, scene }) => (wood.diffuseTexture = new Texture('wood.png', scene))],
  ['a glow map', ({ wood, scene }) => (wood.emissiveTexture = new Texture('glow.png', scene))],
])("with %s, the room's own shader still draws it in one call", (_what, add) => {
  const set = stage();
  set.box();
  set.box(12);
  add(set);
  expect(set.merge()()).toEqual([2 * BOX]);
  expect(set.scene.meshes.map((mesh) => mesh.material.name)).toEqual(['room']);
});

test.each([
  ['a bump map', ({ wood, scene }) => (wood.bumpTexture = new Texture('bumps.png', scene))],
  ['a second sky', ({ scene }) => new HemisphericLight('glow', Vector3.Down(), scene)],
])("with %s, which the room's shader cannot match, Babylon's own draws the material", (_what, add) => {
  const set = stage();
  set.box();
  add(set);
  set.merge()();
  expect(set.scene.meshes.map((mesh) => mesh.material === set.wood)).toEqual([true]);
});

test('a mesh whose file leaves out its defaults is opaque when it is drawn alone', async () => {
  const floor = (await authoredScene()).getMeshByName('Floor');
  const material = roomMaterial(floor, floor.material, { isAlone: true, hasSoftShadows: false });
  const given = jest.fn();
  const effect = new Proxy({ setFloat2: given }, { get: (own, name) => own[name] ?? (() => effect) });
  material.getEffect = () => effect;
  material.onBindObservable.notifyObservers(floor);
  expect(given).toHaveBeenCalledWith('opacity', 1, 0);
});
