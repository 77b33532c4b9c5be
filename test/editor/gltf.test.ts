import { expect, test } from '@jest/globals';
import draco3d from 'draco3d';
import { zipSync } from 'fflate';
import { nodesOf } from '../../src/cafe/schema/sceneFile';
import { canonicalForm } from '../../src/editor/format/canonicalForm';
import { canonicalText } from '../../src/editor/format/canonicalText';
import { writeGlb } from '../../src/editor/gltf/writeGlb';
import { DETAILS, fitModel, weightOf } from '../../src/editor/props/fitModel';
import { importProp, readArrival } from '../../src/editor/props/importProp';
import { checkSceneFile } from '../../src/tools/editor/checkSceneFile';
import { CAFE_TEXT, headlessCafe, run } from '../cafe/support/headless';
import { ballModel, extension, gltfFiles, modelIo } from './support/models';
import { named, PNG, smallCafe } from './support/smallCafe';

const io = await modelIo();
const glb = async (document) => [{ name: 'Ball.glb', bytes: await io.writeBinary(document) }];
const modelOf = async (files) => (await readArrival(files, () => draco3d.createDecoderModule())).model;
const pictureIn = (document) => document.createTexture().setImage(PNG).setMimeType('image/png');
const withPicture = (document, material) => material.setBaseColorTexture(pictureIn(document));

async function lookAfter(dress) {
  const { prop } = await modelOf(await glb(ballModel(8, dress)));
  return prop.file.materials.find(({ id }) => id === prop.root.materialId);
}

test('a .gltf with its files, loose, in a folder or in a zip from a Mac, is the same as its .glb', async () => {
  const files = Object.entries(await gltfFiles(ballModel(8, withPicture), 'Ball'));
  const loose = files.map(([name, bytes]) => ({ name, bytes }));
  const inFolder = loose.map(({ name, bytes }) => ({ name: `가게/${name}`, bytes }));
  const zipped = zipSync(
    Object.fromEntries([...inFolder.map(({ name, bytes }) => [name, bytes]), ['__MACOSX/._Other.gltf', PNG]]),
  );
  const expected = (await modelOf(await glb(ballModel(8, withPicture)))).prop;
  for (const chosen of [loose, inFolder, [{ name: 'shop.ZIP', bytes: zipped }]])
    expect((await modelOf(chosen)).prop).toEqual(expected);
});

test.each(['KHR_draco_mesh_compression', 'EXT_meshopt_compression'])('a model with %s is decoded', async (name) => {
  const model = await modelOf(await glb(ballModel(8, (document) => extension(document, name).setRequired(true))));
  const { positions } = model.prop.file.geometries.vertexData.find(({ id }) => id === model.prop.root.geometryId);
  expect([weightOf(model).triangles >= 112, Math.max(...positions)]).toEqual([true, expect.closeTo(1, 2)]);
});

test('velvet takes its colour from its sheen', async () => {
  const { diffuse } = await lookAfter((document, material) => {
    const sheen = extension(document, 'KHR_materials_sheen').createSheen().setSheenColorFactor([0.05, 0.17, 0.5]);
    material.setBaseColorFactor([0.01, 0.01, 0.01, 1]).setExtension('KHR_materials_sheen', sheen);
  });
  expect([diffuse[2] > 0.35, diffuse[2] > 2 * diffuse[0]]).toEqual([true, true]);
});

test('glass is seen through', async () => {
  const look = await lookAfter((document, material) => {
    const clear = extension(document, 'KHR_materials_transmission').createTransmission().setTransmissionFactor(1);
    material.setExtension('KHR_materials_transmission', clear);
  });
  expect(look).toMatchObject({ alpha: 0.28, transparencyMode: 2 });
});

test('cut-off, sidedness, opacity and glow are as glTF defines them', async () => {
  const leaf = await lookAfter((document, material) =>
    withPicture(document, material).setAlphaMode('MASK').setAlphaCutoff(0.7).setDoubleSided(true),
  );
  expect(leaf).toMatchObject({
    transparencyMode: 1,
    alphaCutOff: 0.7,
    backFaceCulling: false,
    diffuseTexture: { hasAlpha: true },
  });
  const solid = await lookAfter((document, material) =>
    material.setBaseColorFactor([1, 1, 1, 0.2]).setEmissiveTexture(pictureIn(document)),
  );
  expect([solid.alpha, solid.emissiveTexture, solid.emissive]).toEqual([undefined, undefined, undefined]);
  const lit = await lookAfter((document, material) =>
    material.setEmissiveFactor([1, 1, 1]).setEmissiveTexture(pictureIn(document)),
  );
  expect([lit.emissiveTexture.name, lit.emissive]).toEqual(['Cloth', undefined]);
});

test('a light inside a model makes it a lamp, and one that only shone on it is named', async () => {
  const document = ballModel(8, (own) => {
    for (const [name, height] of [
      ['Bulb', 0.2],
      ['Key', 3],
    ]) {
      const light = extension(own, 'KHR_lights_punctual').createLight(name).setType('point').setColor([1, 0, 0]);
      own
        .getRoot()
        .listScenes()[0]
        .addChild(
          own.createNode(`${name} holder`).setTranslation([0, height, 0]).setExtension('KHR_lights_punctual', light),
        );
    }
  });
  const { prop, leftOut } = await importProp(await glb(document), async () => '');
  expect([named(prop.file, 'Ball light').metadata, leftOut]).toMatchObject([
    { role: 'lamp', colour: '#FF0000' },
    ['lights ("Key")'],
  ]);
});

test('a picture that two materials use is stored once', async () => {
  const document = ballModel(8, (own, material) => {
    const [mesh] = own.getRoot().listMeshes();
    mesh.addPrimitive(
      mesh.listPrimitives()[0].clone().setMaterial(withPicture(own, material).clone().setAlphaMode('BLEND')),
    );
  });
  const stored = [];
  await importProp(await glb(document), async (name) => `textures/${stored.push(name)}.png`);
  expect(stored).toEqual(['Cloth']);
});

test('fitting keeps to each step, and keeps the shape', async () => {
  const model = await modelOf(await glb(ballModel(50, withPicture)));
  for (const detail of DETAILS.slice(0, 4)) {
    const sides = [];
    const fitted = await fitModel(model, detail, async (bytes, side) => (sides.push(side), bytes));
    const { positions } = fitted.prop.file.geometries.vertexData.find(({ id }) => id === fitted.prop.root.geometryId);
    expect(weightOf(fitted).triangles).toBeLessThanOrEqual(detail.triangles);
    expect(weightOf(fitted).triangles).toBeGreaterThan(0.8 * Math.min(detail.triangles, 5000));
    expect([Math.max(...positions), sides]).toEqual([expect.closeTo(1, 1), [detail.side]]);
  }
});

test('a whole café names the pictures that did not come with it, and not what only a prop would lack', async () => {
  const file = JSON.parse(CAFE_TEXT);
  const leftOutOf = async () =>
    (await readArrival([{ name: 'a.babylon', bytes: new TextEncoder().encode(JSON.stringify(file)) }])).leftOut;
  expect(await leftOutOf()).toEqual([]);
  file.materials[0].diffuseTexture = { name: 'oak.png' };
  expect(await leftOutOf()).toEqual([expect.stringMatching(/^the texture "oak.png"/)]);
});

const throughGlb = async (cafe) => (await readArrival([{ name: 'a.glb', bytes: await writeGlb(cafe) }])).cafe;

test('the café goes out as .glb and comes back with its roles, checks clean and plays', async () => {
  const file = canonicalForm(JSON.parse(CAFE_TEXT));
  const back = await throughGlb({ file, pictures: new Map() });
  const marksOf = (scene) =>
    nodesOf(scene).map(({ id, parentId, metadata, position, isVisible }) => ({
      id,
      parentId,
      metadata,
      position,
      isVisible,
    }));
  expect(marksOf(back.file)).toEqual(marksOf(file));
  expect([back.file.metadata, back.file.shadowGenerators, back.file.materials]).toEqual([
    file.metadata,
    file.shadowGenerators,
    file.materials,
  ]);
  const text = canonicalText(back.file);
  expect(await checkSceneFile(Buffer.from(text), 'scenes')).toMatchObject({ problems: [], notes: [] });
  const [cafe, original] = [await headlessCafe(text), await headlessCafe()];
  const turns = ({ props: { plan } }) =>
    [...plan.seats, ...plan.stations].map(({ yaw }) => expect.closeTo(Math.sin(yaw), 3));
  expect([...cafe.props.plan.seats, ...cafe.props.plan.stations].map(({ yaw }) => Math.sin(yaw))).toEqual(
    turns(original),
  );
  cafe.enterAsPlayer();
  cafe.player.walk(1, 0);
  run(cafe, 0.5);
  expect(cafe.player.feet.x).toBeGreaterThan(1);
});

test('a tiled picture comes back lying as it did', async () => {
  const file = smallCafe();
  file.materials[0].diffuseTexture = { name: 'a.png', uScale: 2, vScale: 4 };
  const back = await throughGlb({ file: canonicalForm(file), pictures: new Map([['a.png', PNG]]) });
  const [before, after] = [file, back.file].map(({ geometries }) => geometries.vertexData[0].uvs);
  expect(after).toEqual([...before].map((value, at) => (at % 2 ? 1 - 4 * value : 2 * value)));
  expect([
    back.file.materials[0].diffuseTexture.invertY,
    [...back.pictures.values()].map((bytes) => [...bytes]),
  ]).toEqual([false, [[...PNG]]]);
});
