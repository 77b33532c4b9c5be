import { FilesInputStore } from '@babylonjs/core/Misc/filesInputStore';
import { createStore, delMany, entries, get, keys, set, update, values } from 'idb-keyval';
import { parseSceneFile } from '../../cafe/schema/parseSceneFile';
import type { SceneFile } from '../../cafe/schema/sceneFile';
import { fingerprintOf } from '../../common/Fingerprint';
import { faultsIn, type SceneReport } from '../check/SceneReport';
import { pictureNames, picturePath, pictureType } from '../format/pictures';
import { NO_REVISION, type SaveResult, type Version, type VersionTimes } from '../protocol';
import { askWorker } from '../worker/askWorker';
import { withPictures } from './withPictures';
import type { Workspace } from './Workspace';

interface Kept {
  readonly contents: Blob;
  readonly at: number;
  readonly revision: string;
  readonly visit: string;
  readonly pictures: readonly string[];
}
type Versions = Partial<Record<Version, Kept>>;

const [cafes, pictures] = [
  createStore('green-cup-studio', 'cafes'),
  createStore('green-cup-studio-pictures', 'pictures'),
];

function explained(cause: unknown): never {
  const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
  const why = isFull ? 'is full. Clear unused pictures, or free some space' : 'cannot be written';
  throw new Error(
    `The browser's storage ${why}. Your work is only in this tab: export it under Cafés before you close it.`,
    { cause },
  );
}

/** Babylon looks here for a texture whose root is `file:`. */
function offer(path: string, picture: Blob): void {
  FilesInputStore.FilesToLoad[path.toLowerCase()] = new File([picture], path);
}

function keptOf(file: SceneFile, visit: string): Kept {
  const bytes = new TextEncoder().encode(JSON.stringify(file));
  return {
    contents: new Blob([bytes]),
    at: Date.now(),
    revision: fingerprintOf(bytes),
    visit,
    pictures: pictureNames(file),
  };
}

/** A draft from another visit may be the only copy of that work. */
function withDraft(old: Versions, draft: Kept): Versions {
  return { ...old, draft, olderDraft: old.draft && old.draft.visit !== draft.visit ? old.draft : old.olderDraft };
}

/** The static studio's cafés, in IndexedDB. */
export class BrowserWorkspace implements Workspace {
  readonly rootUrl = 'file:';
  readonly gameUrl = 'game.html';

  constructor(readonly cafeId: string) {}

  /** @param cafeId By default the one that was worked on last. */
  static async open(cafeId: string | undefined, firstId: string): Promise<BrowserWorkspace> {
    for (const [path, picture] of await entries<string, Blob>(pictures)) offer(path, picture);
    const lastAt = (versions: Versions): number => Math.max(versions.scene?.at ?? 0, versions.draft?.at ?? 0);
    const [latest] = (await entries<string, Versions>(cafes)).sort(([, a], [, b]) => lastAt(b) - lastAt(a));
    return new BrowserWorkspace(cafeId ?? latest?.[0] ?? firstId);
  }

  sibling(cafeId: string): Workspace {
    return new BrowserWorkspace(cafeId);
  }

  cafeIds(): Promise<string[]> {
    return keys<string>(cafes);
  }

  async read(version: Version): Promise<SceneFile> {
    const kept = (await this.all())[version];
    if (!kept) throw new Error(`This browser holds no such version of "${this.cafeId}".`);
    return parseSceneFile(await kept.contents.text());
  }

  async readCurrent(): Promise<{ contents?: Uint8Array; revision: string }> {
    const { scene } = await this.all();
    return scene
      ? { contents: new Uint8Array(await scene.contents.arrayBuffer()), revision: scene.revision }
      : { revision: NO_REVISION };
  }

  async versions(): Promise<VersionTimes> {
    return Object.fromEntries(Object.entries(await this.all()).map(([version, kept]) => [version, kept?.at]));
  }

  async check(file: SceneFile): Promise<SceneReport> {
    return askWorker('check', await withPictures(file, this));
  }

  async save(file: SceneFile, loadedRevision: string, visit: string): Promise<SaveResult> {
    const [report, kept] = [await this.check(file), keptOf(file, visit)];
    let result: Pick<SaveResult, 'outcome' | 'revision'> = { outcome: 'saved', revision: kept.revision };
    // One transaction, so that two tabs cannot both find the scene unchanged.
    await update<Versions>(
      this.cafeId,
      (old = {}) => {
        const revision = old.scene?.revision ?? NO_REVISION;
        if (revision === loadedRevision && faultsIn(report).length === 0)
          return { ...old, scene: kept, previous: revision === kept.revision ? old.previous : old.scene };
        result = { outcome: revision === loadedRevision ? 'problems' : 'conflict', revision };
        return withDraft(old, kept);
      },
      cafes,
    ).catch(explained);
    // A page that is served over plain HTTP has no storage manager.
    void navigator.storage?.persist();
    return { ...result, report, file: this.cafeId };
  }

  keep(file: SceneFile, visit: string): Promise<void> {
    return update<Versions>(this.cafeId, (old = {}) => withDraft(old, keptOf(file, visit)), cafes).catch(explained);
  }

  async storePicture(name: string, bytes: Uint8Array): Promise<string> {
    const type = pictureType(bytes);
    if (!type) throw new Error(`"${name}" is not a PNG, JPEG or WebP picture.`);
    const [path, picture] = [picturePath(name, fingerprintOf(bytes), type), new Blob([Uint8Array.from(bytes)])];
    await set(path, picture, pictures).catch(explained);
    offer(path, picture);
    return path;
  }

  async readPicture(path: string): Promise<Uint8Array | undefined> {
    const picture = await get<Blob>(path, pictures);
    return picture && new Uint8Array(await picture.arrayBuffer());
  }

  async clearPictures(inUse: readonly string[]): Promise<string[]> {
    const named = (await values<Versions>(cafes)).flatMap((versions) =>
      Object.values(versions).flatMap((kept) => kept?.pictures ?? []),
    );
    const unused = (await keys<string>(pictures)).filter((path) => !named.includes(path) && !inUse.includes(path));
    await delMany(unused, pictures);
    return unused;
  }

  private async all(): Promise<Versions> {
    return (await get<Versions>(this.cafeId, cafes)) ?? {};
  }
}
