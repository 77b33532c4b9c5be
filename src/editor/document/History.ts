import type { SceneFile } from '../../cafe/schema/sceneFile';
import { idOf, sameJson } from '../format/json';
import { geometriesOf } from '../format/shareGeometries';

const MOST_STEPS = 200;

/** The scene after each edit, in canonical form. */
export class History {
  private readonly past: SceneFile[] = [];
  private future: SceneFile[] = [];
  private now: SceneFile;

  constructor(first: SceneFile) {
    this.now = first;
  }

  get present(): SceneFile {
    return this.now;
  }

  get steps(): SceneFile[] {
    return [...this.past, this.now, ...this.future];
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Adds a step, unless nothing differs. Says whether it did. */
  record(file: SceneFile): boolean {
    const next = this.shareShapes(file);
    if (sameJson(next, this.now)) return false;
    this.past.push(this.now);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.future = [];
    this.now = next;
    return true;
  }

  amend(file: SceneFile): void {
    this.now = this.shareShapes(file);
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: SceneFile[], to: SceneFile[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.now);
    this.now = next;
  }

  /** Vertices are nearly all of a scene, so a step shares each shape that it keeps with the one before. */
  private shareShapes(file: SceneFile): SceneFile {
    const shapes = new Map(geometriesOf(this.now).map((shape) => [idOf(shape), shape]));
    const vertexData = geometriesOf(file).map((shape) => shapes.get(idOf(shape)) ?? shape);
    return { ...file, geometries: { vertexData } };
  }
}
