import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { parseSceneFile } from '../cafe/schema/parseSceneFile';
import { canonicalForm, DEFAULT_MATERIAL } from '../editor/format/canonicalForm';
import { canonicalText } from '../editor/format/canonicalText';
import { storeEmbeddedPictures } from '../editor/format/pictures';
import { runCommand } from './editor/runCommand';
import { readScene, scenePath } from './editor/sceneArgument';
import { storePicture } from './editor/storePicture';
import { writeAtomically } from './editor/writeAtomically';

await runCommand('npm run scene:format -- [FILE]', async () => {
  const path = scenePath(parseArgs({ allowPositionals: true }).positionals);
  const contents = readScene(path);
  const source = parseSceneFile(contents);
  const file = await storeEmbeddedPictures(canonicalForm(source), async (name, bytes) => {
    const address = storePicture(dirname(path), name, bytes);
    console.log(`Stored the embedded picture of "${name}" as ${address}.`);
    return address;
  });
  const kept = new Set([DEFAULT_MATERIAL, ...file.materials.map(({ name }) => name)]);
  for (const { name } of source.materials) if (!kept.has(name)) console.log(`Left out the unused material "${name}".`);
  if (source.physicsEnabled) console.log('Left out the physics settings: the game builds physics from collider marks.');
  const canonical = Buffer.from(canonicalText(file));
  if (canonical.equals(contents)) return console.log(`${path} is already in canonical form.`);
  writeAtomically(path, canonical);
  console.log(`Rewrote ${path}.`);
});
