// The inspector's mesh properties read what this adds to every mesh, but do not import it.
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.query';
import { Engine } from '@babylonjs/core/Engines/engine';
import { type ISelectionService, ShowInspector } from '@babylonjs/inspector';
import { buildScene } from '../cafe/loading/buildScene';
import { messageOf } from '../text/messageOf';
import { cafeService } from './cafeService';
import { SceneDocument } from './document/SceneDocument';
import { Editor } from './Editor';
import { openingNotice, openVersion, VERSION_NAMES } from './openVersion';
import { SCENES_PATH, type Version } from './protocol';
import { SaveDesk } from './SaveDesk';
import { Viewport } from './viewport/Viewport';

const HINT = 'Drag to look, WASD and Q/E to fly, click a prop to select it.';
const VERSIONS = Object.keys(VERSION_NAMES) as Version[];
const opening = document.querySelector('#opening');

async function openEditor(version: Version): Promise<void> {
  const opened = await openVersion(version);
  const canvas = Object.assign(document.createElement('canvas'), { ariaLabel: 'Viewport' });
  const labels = Object.assign(document.createElement('div'), { id: 'labels' });
  document.querySelector('#editor')?.append(canvas, labels);
  const scene = await buildScene(
    new Engine(canvas, false, { stencil: true }),
    structuredClone(opened.file),
    SCENES_PATH,
  );
  const sceneDocument = new SceneDocument(scene, SCENES_PATH);
  const viewport = new Viewport(sceneDocument, canvas, labels);
  const makeEditor = (selection: ISelectionService): Editor => {
    const editor = new Editor(sceneDocument, new SaveDesk(sceneDocument, opened), viewport, selection);
    const notice = openingNotice(opened);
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
function explain(version: Version, error: unknown): void {
  const cause = messageOf(error);
  const links = VERSIONS.filter((other) => other !== version).map((other) =>
    Object.assign(document.createElement('a'), { href: `?open=${other}`, textContent: `Open ${VERSION_NAMES[other]}` }),
  );
  opening?.replaceChildren(`The editor could not open ${VERSION_NAMES[version]}. ${cause}`, ...links);
}

const asked = VERSIONS.find((version) => version === new URLSearchParams(location.search).get('open')) ?? 'scene';
// A reload after saving must show the save.
history.replaceState(null, '', location.pathname);
openEditor(asked).catch((error: unknown) => explain(asked, error));
