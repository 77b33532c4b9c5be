import { Tools } from '@babylonjs/core/Misc/tools';
import gifWorkerUrl from 'gif.js.optimized/dist/gif.worker.js';
import type { Workspace } from './workspace/Workspace';
// The inspector's mesh properties read what this adds to every mesh, but do not import it.
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.query';
import { Engine } from '@babylonjs/core/Engines/engine';
import { type ISelectionService, ShowInspector } from '@babylonjs/inspector';
import { buildScene } from '../cafe/loading/buildScene';
import { messageOf } from '../text/messageOf';
import { cafeService } from './cafeService';
import { SceneDocument } from './document/SceneDocument';
import { Editor } from './Editor';
import { takeLeftNotice } from './leftNotice';
import { latestVersion, openingNotice, openVersion, VERSION_NAMES } from './openVersion';
import { type Version } from './protocol';
import { SaveDesk } from './SaveDesk';
import { Viewport } from './viewport/Viewport';

const HINT = 'Drag to look, WASD and Q/E to fly, click a prop to select it.';
const VERSIONS = Object.keys(VERSION_NAMES) as Version[];
const opening = document.querySelector('#opening');

async function show(workspace: Workspace, version: Version): Promise<void> {
  const opened = await openVersion(workspace, version);
  const canvas = Object.assign(document.createElement('canvas'), { ariaLabel: 'Viewport' });
  const labels = Object.assign(document.createElement('div'), { id: 'labels' });
  document.querySelector('#editor')?.append(canvas, labels);
  const scene = await buildScene(
    new Engine(canvas, false, { stencil: true }),
    structuredClone(opened.file),
    workspace.rootUrl,
  );
  const sceneDocument = new SceneDocument(scene, workspace.rootUrl);
  const viewport = new Viewport(sceneDocument, canvas, labels);
  const makeEditor = (selection: ISelectionService): Editor => {
    const editor = new Editor(sceneDocument, new SaveDesk(sceneDocument, workspace, opened), viewport, selection);
    const notice = takeLeftNotice() ?? openingNotice(opened);
    editor.tell(version === 'scene' && notice.intent === 'info' ? { ...notice, text: HINT } : notice);
    opening?.remove();
    return editor;
  };
  ShowInspector(scene, {
    layoutMode: 'inline',
    disableTeachingMoments: true,
    serviceDefinitions: [cafeService(makeEditor)],
  });
}

/** A scene that will not open must not lock the artist out of the versions that will. */
function explain(cafe: string | undefined, version: Version, error: unknown): void {
  const cause = messageOf(error);
  const links = VERSIONS.filter((other) => other !== version).map((other) =>
    Object.assign(document.createElement('a'), {
      href: `?${new URLSearchParams({ ...(cafe !== undefined && { cafe }), open: other })}`,
      textContent: `Open ${VERSION_NAMES[other]}`,
    }),
  );
  opening?.replaceChildren(`The editor could not open ${VERSION_NAMES[version]}. ${cause}`, ...links);
}

/** @param workspaceOf Gets the café that the URL names. */
export async function openEditor(
  workspaceOf: (cafeId: string | undefined) => Workspace | Promise<Workspace>,
): Promise<void> {
  const query = new URLSearchParams(location.search);
  const cafeId = query.get('cafe') ?? undefined;
  let version = VERSIONS.find((known) => known === query.get('open'));
  // The inspector's Tools tab would fetch this from a CDN.
  Tools.PreprocessUrl = (url) => (url.endsWith('/dist/gif.worker.js') ? gifWorkerUrl : url);
  try {
    const workspace = await workspaceOf(cafeId);
    // A reload after saving must show the save.
    history.replaceState(
      null,
      '',
      workspace.cafeId === undefined ? location.pathname : `?${new URLSearchParams({ cafe: workspace.cafeId })}`,
    );
    await show(workspace, (version ??= await latestVersion(workspace)));
  } catch (error) {
    explain(cafeId, version ?? 'scene', error);
  }
}
