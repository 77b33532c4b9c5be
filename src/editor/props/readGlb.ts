import { EncodeArrayBufferToBase64 } from '@babylonjs/core/Misc/stringTools';
import { Scene } from '@babylonjs/core/scene';
import '@babylonjs/loaders/glTF/2.0/Extensions/EXT_texture_webp';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_materials_unlit';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_texture_transform';
import '@babylonjs/loaders/glTF/2.0/glTFLoader';
import { GLTFFileLoader } from '@babylonjs/loaders/glTF/glTFFileLoader';
import { type JsonObject, objectsIn, type SceneFile } from '../../cafe/schema/sceneFile';
import { serializeScene } from '../document/serializeScene';
import { listOf, numbersOf, textOf } from '../format/json';
import { pictureType } from '../format/pictures';
import { withScratchEngine } from '../format/scratchEngine';
import { geometriesOf } from '../format/shareGeometries';
import { type ChosenFile, findCompanion } from './findCompanion';
import { toScreen } from './plainMaterial';
import { withoutTextures } from './withoutTextures';

/** The others are left out. Draco, meshopt and KTX2 would fetch their decoders from another site. */
const EXTENSIONS = ['EXT_texture_webp', 'KHR_materials_unlit', 'KHR_mesh_quantization', 'KHR_texture_transform'];
const HEADER = 12;
const CHUNK_HEADER = 8;

function unpack(bytes: Uint8Array): { json: JsonObject; binary: Uint8Array } {
  const text = new TextDecoder();
  if (text.decode(bytes.subarray(0, 4)) !== 'glTF') throw new Error('The file is not a binary glTF model.');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < HEADER + CHUNK_HEADER || view.getUint32(8, true) > bytes.length) {
    throw new Error(`The file is cut off after ${bytes.length} bytes. Copy or export it again.`);
  }
  if (view.getUint32(4, true) !== 2) throw new Error('The file is not glTF 2.0. Export it again as that.');
  const jsonEnd = HEADER + CHUNK_HEADER + view.getUint32(HEADER, true);
  const json = JSON.parse(text.decode(bytes.subarray(HEADER + CHUNK_HEADER, jsonEnd))) as JsonObject;
  return { json, binary: bytes.subarray(jsonEnd + CHUNK_HEADER) };
}

function dataUrl(bytes: Uint8Array): string {
  return `data:application/octet-stream;base64,${EncodeArrayBufferToBase64(bytes)}`;
}

/** Puts every file that the model names into the model, so that the loader requests nothing. */
function embedCompanions(json: JsonObject, binary: Uint8Array, files: readonly ChosenFile[], notes: string[]): void {
  const isOutside = ({ uri }: JsonObject): boolean => uri !== undefined && !textOf(uri).startsWith('data:');
  for (const buffer of objectsIn(json.buffers)) {
    const bytes = isOutside(buffer) ? findCompanion(files, textOf(buffer.uri))?.bytes : binary;
    if (!bytes) throw new Error(`Its shapes are in "${buffer.uri}". Choose that file together with the model.`);
    if (!buffer.uri || isOutside(buffer)) buffer.uri = dataUrl(bytes);
  }
  const images = objectsIn(json.images);
  for (const image of images.filter(isOutside)) {
    const bytes = findCompanion(files, textOf(image.uri))?.bytes;
    if (bytes && pictureType(bytes)) image.uri = dataUrl(bytes);
    else notes.push(`the texture "${image.uri}": choose it, as PNG, JPEG or WebP, together with the model`);
  }
  const isLost = ({ index }: JsonObject): boolean =>
    isOutside(images[Number(objectsIn(json.textures)[Number(index)]?.source)] ?? {});
  json.materials = objectsIn(json.materials).map((material) => withoutTextures(material, isLost));
}

/** A `.glb` model as a `.babylon` scene with its pictures embedded. What is left out is added to `notes`. */
export async function readGlb(model: ChosenFile, files: readonly ChosenFile[], notes: string[]): Promise<SceneFile> {
  const { json, binary } = unpack(model.bytes);
  const unknown = (list: string): string[] =>
    listOf(json[list])
      .map(textOf)
      .filter((name) => !EXTENSIONS.includes(name));
  const [needed] = unknown('extensionsRequired');
  if (needed)
    throw new Error(`It cannot be read without ${needed}. Export it again without compression or extensions.`);
  notes.push(...unknown('extensionsUsed').map((name) => `the glTF extension ${name}`));
  embedCompanions(json, binary, files, notes);
  return withScratchEngine(async (engine) => {
    const scene = new Scene(engine);
    const loader = new GLTFFileLoader({ animationStartMode: 0, useSRGBBuffers: false, createInstances: false });
    await loader.importMeshAsync(null, scene, { json, bin: null }, '');
    const file = serializeScene(scene);
    for (const shape of geometriesOf(file)) {
      const hasAlpha = listOf(shape.colors).length > listOf(shape.positions).length;
      shape.colors = numbersOf(shape.colors).map((value, i) => (hasAlpha && i % 4 === 3 ? value : toScreen(value)));
    }
    return file;
  });
}
