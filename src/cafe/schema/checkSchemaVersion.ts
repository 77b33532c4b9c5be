import { SCHEMA_VERSION } from './marks';
import { isJsonObject, type SceneFile } from './sceneFile';
import { SceneFileError } from './SceneFileError';

/** Throws unless this game can read the file's marks. Other tools drop scene metadata, so no version means the current one. */
export function checkSchemaVersion(file: SceneFile): void {
  const stated = isJsonObject(file.metadata) ? file.metadata.cafeSchema : undefined;
  if (stated === undefined || stated === null) return;
  const version = typeof stated === 'string' ? Number(stated) : stated;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new SceneFileError(
      'damaged',
      `The scene's cafeSchema is ${JSON.stringify(stated)}, which is not a version number. Set it to ${SCHEMA_VERSION}.`,
    );
  }
  if (version > SCHEMA_VERSION) {
    throw new SceneFileError(
      'newer',
      `The scene uses café schema ${version}, and this game reads up to ${SCHEMA_VERSION}. Update the game.`,
    );
  }
}
