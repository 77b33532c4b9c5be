import { Observable } from '@babylonjs/core/Misc/observable';
import { Node } from '@babylonjs/core/node';
import type { ISelectionService } from '@babylonjs/inspector';
import { buildScene } from '../cafe/loading/buildScene';
import type { SceneFile } from '../cafe/schema/sceneFile';
import { messageOf } from '../text/messageOf';
import { IgnoredEdits, type PropertyChange } from './document/IgnoredEdits';
import type { SceneDocument } from './document/SceneDocument';
import { unsavedThings } from './document/unsavedThings';
import { deleteNodes } from './edits/deleteNodes';
import { duplicateNode } from './edits/duplicateNode';
import { type BareNodeName, insertBareNode } from './edits/insertBareNode';
import { insertProp } from './edits/insertProp';
import type { Edit, PropFile } from './edits/PropFile';
import { family } from './format/family';
import { embeddedPicture, pictureType, storeEmbeddedPictures, texturesOf } from './format/pictures';
import { withScratchEngine } from './format/scratchEngine';
import type { Notice } from './Notice';
import { openingNotice, openVersion } from './openVersion';
import { importProp } from './props/importProp';
import type { Version } from './protocol';
import type { SaveDesk } from './SaveDesk';
import { server } from './server';
import type { Viewport } from './viewport/Viewport';

/** What the artist can do, for the panels and the keys to call. */
export class Editor {
  /** After anything that a panel shows has changed. */
  readonly onChanged = new Observable<void>();
  notice: Notice | undefined;
  /** Set while the scene is being played. `filled` starts with a drink in the cup. */
  playing: { readonly filled: boolean } | undefined;
  /** This visit's imports, to add again or to use as a shape. */
  readonly imported: PropFile[] = [];
  private readonly ignoredEdits = new IgnoredEdits();
  private queue = Promise.resolve();

  constructor(
    readonly document: SceneDocument,
    readonly desk: SaveDesk,
    readonly viewport: Viewport,
    private readonly selection: ISelectionService,
  ) {
    selection.onSelectedEntityChanged.add(() => {
      viewport.redraw();
      this.onChanged.notifyObservers();
    });
    document.onChanged.add(() => this.check());
    viewport.onPicked.add((node) => this.inspect(node));
    this.check();
  }

  get selected(): Node | undefined {
    const entity = this.selection.selectedEntity;
    return entity instanceof Node && !entity.doNotSerialize ? entity : undefined;
  }

  /** Opens the properties of a node or a material; of the scene, if there is none. */
  inspect(entity: object | null | undefined): void {
    this.selection.selectedEntity = entity ?? this.document.scene;
  }

  select(id: string): void {
    this.inspect(this.document.scene.getNodeById(id));
  }

  goToSelection(): void {
    if (this.selected) this.viewport.camera.frame(this.selected);
    this.viewport.redraw();
  }

  refresh(): void {
    this.viewport.refresh();
    this.onChanged.notifyObservers();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.onChanged.notifyObservers();
  }

  /** Runs actions one after another, and shows what each has to say, or why it failed. */
  run(action: () => Promise<Notice | undefined>): void {
    this.queue = this.queue.then(action).then(
      (notice) => this.tell(notice ?? this.notice),
      (error: unknown) => this.tell({ intent: 'error', text: messageOf(error) }),
    );
  }

  noteChange(change: PropertyChange): void {
    if (change.entity !== this.viewport.camera.eye) this.ignoredEdits.note(change);
    this.refresh();
  }

  /** Makes an undo step of what the inspector has done since the last one. */
  settle(): void {
    const changed = this.document.settle();
    this.ignoredEdits.judge(changed);
    if (changed && this.holdsPictures) this.run(() => this.storePictures());
  }

  save(): void {
    this.tell({ intent: 'info', text: 'Saving…' });
    this.run(async () => {
      this.settle();
      await this.storePictures();
      return this.desk.save([...unsavedThings(this.document.scene, this.document.file), ...this.ignoredEdits.phrases]);
    });
  }

  reopen(version: Version): void {
    this.run(async () => {
      const opened = await openVersion(version);
      // A file that will not load must fail before the live scene is touched.
      await withScratchEngine((engine) => buildScene(engine, structuredClone(opened.file), ''));
      // As one more step, so that Undo brings back what was open.
      this.edit(() => opened.file);
      this.desk.adopt(opened);
      return openingNotice(opened);
    });
  }

  play(playing: Editor['playing']): void {
    this.settle();
    this.playing = playing;
    this.viewport.isPaused = playing !== undefined;
    this.refresh();
  }

  undo(): void {
    this.keepingSelection(() => this.document.undo());
  }

  redo(): void {
    this.keepingSelection(() => this.document.redo());
  }

  edit(change: (file: SceneFile) => SceneFile): void {
    this.keepingSelection(() => this.document.edit(change));
  }

  add(prop: PropFile): void {
    this.editAndSelect((file) => insertProp(file, prop, this.viewport.placeInView().asArray()));
  }

  addBare(kind: BareNodeName): void {
    this.editAndSelect((file) => insertBareNode(file, kind, this.viewport.placeInView().asArray()));
  }

  duplicate(): void {
    const id = this.selected?.id;
    if (id) this.editAndSelect((file) => duplicateNode(file, id));
  }

  remove(): void {
    const id = this.selected?.id;
    if (id) this.edit((file) => deleteNodes(file, family(file, id)));
  }

  import(chosen: readonly File[]): void {
    this.run(async () => {
      const read = chosen.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }));
      const { prop, leftOut } = await importProp(await Promise.all(read), server.storePicture);
      this.imported.push(prop);
      this.add(prop);
      if (leftOut.length === 0) return { intent: 'success', text: `Imported "${prop.root.name}" whole.` };
      return { intent: 'warning', text: `Imported "${prop.root.name}", without:`, list: leftOut };
    });
  }

  private get holdsPictures(): boolean {
    const pictures = this.document.file.materials.flatMap(texturesOf).map(embeddedPicture);
    return pictures.some((bytes) => bytes && pictureType(bytes));
  }

  /** A picture uploaded in the inspector lives only in this page until it is made a file. */
  private async storePictures(): Promise<undefined> {
    if (!this.holdsPictures) return;
    const { materials } = await storeEmbeddedPictures(this.document.file, server.storePicture);
    this.keepingSelection(() => this.document.amend((file) => ({ ...file, materials })));
  }

  private check(): void {
    this.refresh();
    this.desk.check().then(
      () => this.onChanged.notifyObservers(),
      (error: Error) => this.tell({ intent: 'error', text: `The scene could not be checked. ${error.message}` }),
    );
  }

  private editAndSelect(change: (file: SceneFile) => Edit): void {
    this.settle();
    const { file, selectedId } = change(this.document.file);
    this.document.edit(() => file);
    this.select(selectedId);
  }

  /** A change makes its nodes and materials anew, so the selected one is found again by its id. */
  private keepingSelection(change: () => void): void {
    const { scene } = this.document;
    const before = this.selection.selectedEntity;
    const id = before && 'id' in before ? String(before.id) : '';
    this.settle();
    change();
    this.selection.selectedEntity ??=
      (before instanceof Node ? scene.getNodeById(id) : scene.getMaterialById(id)) ?? scene;
  }
}
