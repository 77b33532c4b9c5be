import { Ray } from '@babylonjs/core/Culling/ray';
import { PointerEventTypes } from '@babylonjs/core/Events/pointerEvents';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { Observable } from '@babylonjs/core/Misc/observable';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { isDaylit } from '../../cafe/light/daylight';
import { lightingOf, relight } from '../../cafe/light/Lighting';
import { StandIns } from '../../cafe/rendering/StandIns';
import type { Point } from '../../rules/room/footprint';
import { phaseOf } from '../../rules/timeOfDay';
import type { SceneDocument } from '../document/SceneDocument';
import { wholeOf } from '../edits/parts';
import { idOf } from '../format/json';
import { isUncut, openingOf } from '../layout/openings';
import { FlyCamera } from './FlyCamera';
import { Overlay } from './Overlay';
import { FIRST_PREVIEW, showPreview } from './Preview';

/** Without a graphics card a frame takes longer than this many milliseconds, and motion is then drawn at half size. */
const SLOW_FRAME = 90;
/** A slow frame holds up the panels, so it waits this many milliseconds for the artist to finish. */
const SLOW_DELAY = 450;
/** In milliseconds, for a texture or a shader that may never come. */
const PATIENCE = 5000;
const LONGEST_STEP = 0.25;
/** A new prop goes on a surface this near, in metres; else on the floor, at half of it. */
const PLACING_RANGE = 6;
/** In radians, from straight ahead: the middle of the view may be on the floor or out of a window. */
const GLANCES = [0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3];

function isSolid(mesh: AbstractMesh): boolean {
  return mesh.isEnabled() && mesh.isVisible && !mesh.hasVertexAlpha;
}

/** The canvas. It draws only when something has changed, so the panels stay quick on a software renderer. */
export class Viewport {
  /** A click on a prop, or on nothing. */
  readonly onPicked = new Observable<Node | undefined>();
  readonly onBeforeDraw = new Observable<void>();
  readonly camera: FlyCamera;
  /** Where the bots walked. */
  trail: readonly Point[] = [];
  preview = FIRST_PREVIEW;
  isPaused = false;
  private readonly scene: Scene;
  private readonly overlay: Overlay;
  private readonly standIns: StandIns;
  /** When a frame was last asked for, until it is drawn. */
  private askedAt: number | undefined = performance.now();
  private isStale = true;
  private isDragging = false;
  private isSlow = false;
  private lastDrawn: number | undefined;

  constructor(
    private readonly document: SceneDocument,
    private readonly canvas: HTMLCanvasElement,
    labelHolder: HTMLElement,
  ) {
    const scene = (this.scene = document.scene);
    this.camera = new FlyCamera(scene, canvas);
    this.standIns = new StandIns(scene);
    this.overlay = new Overlay(scene, labelHolder, (node) => this.onPicked.notifyObservers(node));
    Object.assign(scene, { skipPointerMovePicking: true, skipPointerDownPicking: true, skipPointerUpPicking: true });
    scene.onPointerObservable.add(() => this.pick(), PointerEventTypes.POINTERTAP);
    scene.onDataLoadedObservable.add(() => this.refresh());
    // Gizmos, outlines and markers ask for their shaders only when they are first drawn.
    scene.getEngine().onAfterShaderCompilationObservable.add(() => this.redraw());
    scene.onActiveCameraChanged.add(() => this.refresh());
    canvas.addEventListener('wheel', () => this.redraw(), { passive: true });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    window.addEventListener('pointerup', () => (this.isDragging = false));
    canvas.addEventListener('pointermove', ({ buttons }) => {
      this.isDragging = buttons > 0;
      // A gizmo lights up under the pointer, which is not worth a slow frame.
      if (this.isDragging || !this.isSlow) this.redraw();
    });
    new ResizeObserver(() => this.redraw()).observe(canvas);
    this.tick(0);
  }

  /** The view has changed. */
  redraw(): void {
    this.askedAt = performance.now();
  }

  /** The scene may have changed, and its shadows and markers with it. */
  refresh(): void {
    this.isStale = true;
    this.redraw();
  }

  /** The top or the floor in the middle of the view. */
  placeInView(): Vector3 {
    const ray = this.scene.createPickingRay(this.canvas.clientWidth / 2, this.canvas.clientHeight * 0.65, null, null);
    const hit = this.scene.pickWithRay(ray, isSolid);
    const isTop = (hit?.getNormal(true)?.y ?? 0) > 0.7;
    if (hit?.pickedPoint && isTop && hit.distance < PLACING_RANGE) return hit.pickedPoint;
    const { x, z } = ray.origin.add(ray.direction.scale(Math.min(hit?.distance || Infinity, PLACING_RANGE) / 2));
    return new Vector3(x, 0, z);
  }

  /** The place on a wall at the middle of the view or near it, and the yaw of a thing that faces out from it. */
  wallInView(): { position: Vector3; yaw: number } | undefined {
    const ray = this.scene.createPickingRay(this.canvas.clientWidth / 2, this.canvas.clientHeight / 2, null, null);
    const heading = Math.atan2(ray.direction.x, ray.direction.z);
    const level = GLANCES.map(
      (turn) => new Ray(ray.origin, new Vector3(Math.sin(heading + turn), 0, Math.cos(heading + turn))),
    );
    return [ray, ...level].map((each) => this.wallAlong(each)).find((wall) => wall !== undefined);
  }

  private wallAlong(ray: Ray): { position: Vector3; yaw: number } | undefined {
    const isWall = (mesh: AbstractMesh): boolean => {
      const { x, y, z } = mesh.getBoundingInfo().boundingBox.extendSizeWorld;
      return y > 0.9 && Math.max(x, z) > 1 && Math.min(x, z) < 0.35 && !openingOf(mesh);
    };
    // A wall's unseen, uncut copy is hit even where a window is.
    const hit = this.scene.pickWithRay(
      ray,
      (mesh) => mesh.isEnabled() && isWall(mesh) && (mesh.isVisible || isUncut(mesh)),
    );
    const normal = hit?.getNormal(true, false);
    if (!hit?.pickedPoint || !normal || Math.abs(normal.y) > 0.5) return undefined;
    const outwards = normal.scale(-Math.sign(normal.dot(ray.direction)));
    return { position: hit.pickedPoint, yaw: Math.atan2(outwards.x, outwards.z) };
  }

  /** The height of the first surface under a place, besides this node's own. */
  surfaceUnder(place: Vector3, own: Node): number | undefined {
    const isOther = (mesh: AbstractMesh): boolean => isSolid(mesh) && mesh !== own && !mesh.isDescendantOf(own);
    return this.scene.pickWithRay(new Ray(place, Vector3.Down()), isOther)?.pickedPoint?.y;
  }

  private pick(): void {
    const { scene } = this;
    // Glass is picked, but not the shadows and sunbeams that lie over everything.
    const isOwn = (mesh: AbstractMesh): boolean => mesh.isEnabled() && mesh.isVisible && Boolean(mesh.metadata);
    const mesh = scene.pick(scene.pointerX, scene.pointerY, (each) => isSolid(each) || isOwn(each)).pickedMesh;
    const whole = mesh && wholeOf(this.document.file, mesh.id);
    this.onPicked.notifyObservers((whole && scene.getNodeById(idOf(whole))) ?? mesh ?? undefined);
  }

  private tick(now: number): void {
    requestAnimationFrame((next) => this.tick(next));
    const sinceDrawn = this.lastDrawn === undefined ? undefined : now - this.lastDrawn;
    this.lastDrawn = undefined;
    const engine = this.scene.getEngine();
    if (sinceDrawn !== undefined && engine.getHardwareScalingLevel() <= 1) this.isSlow = sinceDrawn > SLOW_FRAME;
    const isFlying = this.camera.update(Math.min((sinceDrawn ?? 16) / 1000, LONGEST_STEP));
    const isMoving = isFlying || this.isDragging;
    const scaling = isMoving && this.isSlow ? 2 : 1 / Math.min(devicePixelRatio, 2);
    const isRescaled = scaling !== engine.getHardwareScalingLevel();
    if (isFlying || (isRescaled && this.askedAt === undefined)) this.redraw();
    if (this.isPaused || this.askedAt === undefined) return;
    const waited = performance.now() - this.askedAt;
    if (this.isSlow && !isMoving && waited < SLOW_DELAY) return;
    const isReady = (!this.isStale || this.prepare()) && (isMoving || engine.areAllEffectsReady());
    if (!isReady && waited < PATIENCE) return;
    if (isRescaled) engine.setHardwareScalingLevel(scaling);
    this.lastDrawn = now;
    this.draw();
  }

  /** Says whether the textures and shaders are ready. A mesh that lacks its own would be left out of the frame. */
  private prepare(): boolean {
    showPreview(this.scene, this.preview);
    for (const light of this.scene.lights) {
      const shadowMap = light.getShadowGenerator()?.getShadowMap();
      // Setting a rate of 0 draws the map once more.
      if (shadowMap) shadowMap.refreshRate = 0;
    }
    relight(this.scene).set(phaseOf(this.preview.time), this.preview.weather);
    this.dress();
    return this.scene.isReady();
  }

  /** The game's own shader draws whatever it would draw in the game. */
  private dress(): void {
    const { scene } = this;
    const isAsInGame = scene.getEngine().version > 1 && isDaylit(scene) && scene.lightsEnabled && !scene.forceWireframe;
    const authored = scene.meshes.filter((mesh) => mesh.isVisible && !mesh.doNotSerialize);
    if (scene.activeCamera) this.standIns.dress(authored, scene.activeCamera.renderPassId, isAsInGame);
  }

  private draw(): void {
    this.onBeforeDraw.notifyObservers();
    if (this.isStale) this.overlay.rebuild(this.preview, this.trail);
    this.isStale = false;
    this.askedAt = undefined;
    const engine = this.scene.getEngine();
    engine.beginFrame();
    lightingOf(this.scene).during(() => this.scene.render());
    engine.endFrame();
    this.overlay.placeLabels();
  }
}
