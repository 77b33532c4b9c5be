import { afterEach, expect, test } from '@jest/globals';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { ArchiveError } from '../../../src/cafe/archive/ArchiveError';
import { readCafeArchive } from '../../../src/cafe/archive/cafeArchive';
import { openArchive } from '../../../src/cafe/archive/openArchive';
import { sealScene } from '../../../src/cafe/archive/sealScene';
import { readCafeName } from '../../../src/cafe/schema/cafeName';
import { Random } from '../../../src/rules/Random';
import { block, named, PNG } from '../../editor/support/smallCafe';
import { havok, nullEngine } from '../support/headless';
import { archiveOf, PICTURE, rezipped, withManifest } from './support';

const engine = nullEngine();
const open = (bytes) => openArchive(engine, bytes, havok);
afterEach(() => expect(engine.scenes.splice(0).length).toBe(0));

test('a café opens with its name as text, and its picture inside it', async () => {
  const cafe = await open(archiveOf());
  expect(readCafeName(cafe.scene.metadata).ko).toBe('<b>달빛</b> 🌙');
  expect(cafe.scene.getMaterialById('oak').diffuseTexture).toMatchObject({
    uScale: 2,
    url: `data:image/png;base64,${PNG.toString('base64')}`,
  });
  cafe.dispose();
});

test('one that was unzipped and zipped again on a Mac or on Windows is the same café', () => {
  const renamed = (rename) =>
    rezipped((files) => Object.fromEntries(Object.entries(files).map(([name, bytes]) => [rename(name), bytes])));
  const littered = rezipped((files) => ({
    ...files,
    'manifest.json': strToU8(`\uFEFF${strFromU8(files['manifest.json']).replaceAll('\n', '\r\n')}`),
    '__MACOSX/._manifest.json': PNG,
    '.DS_Store': PNG,
  }));
  const others = [
    renamed((name) => `내 카페/${name}`.normalize('NFD')),
    renamed((name) => name.replace('/', '\\')),
    littered,
  ];
  for (const bytes of others) expect(readCafeArchive(bytes)).toEqual(readCafeArchive(archiveOf()));
});

test.each(['textures/나무 결.png', 'textures/나무 결.png'.normalize('NFD'), 'crème.png'])(
  'the picture %s keeps its name, whether or not the zip says that it is in UTF-8',
  (name) => {
    const flagged = Buffer.from(rezipped(({ [PICTURE]: bytes, ...files }) => ({ ...files, [name]: bytes })));
    const unflagged = Buffer.from(flagged);
    // The name follows the 30 bytes of its entry's header, and the 46 of its line in the directory.
    unflagged[flagged.indexOf(name) - 30 + 7] &= ~8;
    unflagged[flagged.lastIndexOf(name) - 46 + 9] &= ~8;
    expect(unflagged.equals(flagged)).toBe(false);
    for (const bytes of [flagged, unflagged])
      expect([...readCafeArchive(bytes).pictures.keys()]).toEqual([name.normalize()]);
  },
);

const oak = (change) => archiveOf((file) => Object.assign(file.materials[1], change));
const texture = (change) => oak({ diffuseTexture: { name: PICTURE, ...change } });
const set = (name, change) => archiveOf((file) => Object.assign(named(file, name), change));

function wide(width) {
  const bytes = Buffer.from(PNG);
  bytes.writeUInt32BE(width, 16);
  return archiveOf(undefined, bytes);
}

/** Its directory gives each entry a size of 100 bytes. */
function understated() {
  const bytes = Buffer.from(zipSync({ 'manifest.json': new Uint8Array(50 * 2 ** 20) }, { level: 1 }));
  bytes.writeUInt32LE(100, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each([
  ['notACafe', 'empty', () => new Uint8Array()],
  ['notACafe', 'not a zip', () => PNG],
  ['notACafe', 'no manifest.json', () => zipSync({ 'a.txt': PNG })],
  ['notACafe', "not a café's", () => withManifest('{"name":"An app"}')],
  ['newer', 'format 2', () => withManifest('{"format":"green-cup-cafe","version":2}')],
  ['newer', '99', () => archiveOf((file) => (file.metadata.cafeSchema = 99))],
  ['damaged', 'cut off', () => archiveOf().subarray(0, 900)],
  ['damaged', 'is not JSON', () => withManifest('{')],
  ['damaged', 'is missing', () => rezipped((files) => void Reflect.deleteProperty(files, PICTURE))],
  ['damaged', 'not a PNG', () => archiveOf(undefined, strToU8('<svg onload="alert(1)"/>'))],
  ['damaged', 'larger than it says', understated],
  ['damaged', 'has no size', () => archiveOf((file) => (file.shadowGenerators[0].mapSize = null))],
  ['damaged', 'hangs from itself', () => set('Chair', { parentId: 'Chair' })],
  [
    'damaged',
    'shape "cube" is damaged',
    () => archiveOf((file) => file.geometries.vertexData[0].indices.push(0, 1, 9e9)),
  ],
  ['unsafe', 'leaves the archive', () => rezipped((files) => ({ ...files, 'a/../../b': PNG }))],
  ['unsafe', 'from outside the file', () => texture({ name: 'https://cafe.test/a.png' })],
  ['unsafe', 'not a plain picture', () => texture({ isVideo: true })],
  ['unsafe', 'ShaderMaterial', () => oak({ customType: 'BABYLON.ShaderMaterial' })],
  ['unsafe', '"Chair" has actions', () => set('Chair', { actions: { children: [] } })],
  ['unsafe', 'delayLoadingFile', () => set('Chair', { delayLoadingFile: 'more.bin' })],
  ['unsafe', 'sounds', () => archiveOf((file) => (file.sounds = [{ url: 'a.mp3' }]))],
  ['tooLarge', '33 MB', () => new Uint8Array(33 * 2 ** 20)],
  ['tooLarge', 'when unpacked', () => zipSync({ a: new Uint8Array(49 * 2 ** 20) }, { level: 1 })],
  ['tooLarge', '256 files', () => zipSync(Object.fromEntries(Array.from({ length: 300 }, (_, name) => [name, PNG])))],
  ['tooLarge', '30,000 pixels', () => wide(30_000)],
  ['tooLarge', 'shadow map', () => archiveOf((file) => (file.shadowGenerators[0].mapSize = 16_384))],
  ['tooLarge', 'from its middle to "Door"', () => set('Door', { position: [1e7, 0, 0] })],
  ['tooLarge', 'triangles', () => archiveOf((file) => (file.geometries.vertexData[0].indices = Array(90_000).fill(0)))],
  ['unplayable', 'No node has the role spawn', () => set('Spawn', { metadata: null })],
  ['unplayable', 'over no floor', () => set('Floor', { metadata: null })],
  [
    'unplayable',
    '"Queue" cannot be reached',
    () => archiveOf((file) => file.meshes.push(block('Wall', [0, 0, 0.8], [4, 2, 0.1], { collider: 'box' }))),
  ],
])('is refused as %s: %s', async (kind, cause, make) => {
  await expect(open(make())).rejects.toMatchObject({ kind, message: expect.stringContaining(cause) });
});

test('no address is left in a texture for Babylon to ask for', () => {
  const elsewhere = 'https://cafe.test/a.png';
  const bytes = texture({ url: elsewhere, base64String: elsewhere, files: [elsewhere] });
  expect(JSON.stringify(sealScene(readCafeArchive(bytes)))).not.toContain('cafe.test');
});

async function outcomeOf(bytes) {
  try {
    const cafe = await open(bytes);
    cafe.enterAsPlayer();
    cafe.update(0.1);
    cafe.dispose();
    return 'opened';
  } catch (error) {
    return error instanceof ArchiveError && error.message ? 'refused' : error;
  }
}

test('seeded damage to the bytes is refused with a cause, or does no harm', async () => {
  const outcomes = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const [random, bytes] = [Random.seeded(seed, 'bytes'), archiveOf()];
    for (let flips = random.int(1, 4); flips > 0; flips--) bytes[random.int(0, bytes.length - 1)] = random.int(0, 255);
    outcomes.add(await outcomeOf(random.chance(0.2) ? bytes.subarray(0, random.int(0, bytes.length)) : bytes));
  }
  expect(outcomes).toEqual(new Set(['opened', 'refused']));
});

test('seeded damage to the scene is refused with a cause, or does no harm', async () => {
  const odd = [null, -1, 1e30, '', 'Floor', [], {}, [[]], [null, null, null], true];
  const outcomes = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const random = Random.seeded(seed, 'scene');
    const bytes = archiveOf((file) => {
      let holder = file;
      for (let key; ; holder = holder[key]) {
        key = random.pick(Object.keys(holder).filter((name) => holder[name] !== undefined));
        const isLeaf = typeof holder[key] !== 'object' || Object.keys(holder[key] ?? {}).length === 0;
        if (isLeaf || random.chance(0.15)) return void (holder[key] = random.pick(odd));
      }
    });
    outcomes.add(await outcomeOf(bytes));
  }
  expect(outcomes).toEqual(new Set(['opened', 'refused']));
});
