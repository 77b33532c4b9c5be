import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import type { Node } from '@babylonjs/core/node';
import type { Scene } from '@babylonjs/core/scene';
import { nodesWithRole } from '../../cafe/loading/nodesWithRole';
import { HeldKeys } from './HeldKeys';

/** In metres a second. */
const SPEED = { usual: 3, hurried: 9 };
const METRES_PER_WHEEL_PIXEL = 0.004;
const PIXELS_PER_RADIAN = 250;

/** The artist's own view, which is never saved. */
export class FlyCamera {
  readonly eye: FreeCamera;
  private readonly keys: HeldKeys;

  constructor(
    private readonly scene: Scene,
    canvas: HTMLCanvasElement,
  ) {
    const start = nodesWithRole(scene, 'view')
      .find(({ role }) => role.view === 'home')
      ?.node.computeWorldMatrix(true);
    this.eye = new FreeCamera('Fly camera (not saved)', start?.getTranslation() ?? new Vector3(0, 1.6, -4), scene);
    if (start) this.eye.setTarget(Vector3.TransformCoordinates(new Vector3(0, -0.15, 1), start));
    Object.assign(this.eye, { doNotSerialize: true, fov: 1.1, minZ: 0.05, maxZ: 1000, inertia: 0 });
    this.eye.inputs.clear();
    this.eye.inputs.addMouse();
    this.eye.angularSensibility = PIXELS_PER_RADIAN;
    // Out of the scene's lists, the explorer cannot offer to delete it.
    scene.removeCamera(this.eye);
    this.keys = new HeldKeys(canvas);
    canvas.addEventListener('wheel', ({ deltaY }) => this.move(0, -deltaY * METRES_PER_WHEEL_PIXEL, 0), {
      passive: true,
    });
    this.activate();
  }

  /** The explorer can put one of the scene's own cameras in its place. */
  activate(): void {
    this.scene.activeCamera?.detachControl();
    this.scene.activeCamera = this.eye;
    this.eye.attachControl(true);
  }

  /** Says whether it moved. */
  update(seconds: number): boolean {
    const { right, forward, up, isHurried } = this.keys;
    if (!right && !forward && !up) return false;
    const step = seconds * (isHurried ? SPEED.hurried : SPEED.usual);
    this.move(right * step, forward * step, up * step);
    return true;
  }

  /** Turns to a node, and comes near enough to see it well. */
  frame(node: Node): void {
    const origin = node.computeWorldMatrix(true).getTranslation();
    const bounds = node instanceof TransformNode ? node.getHierarchyBoundingVectors(true) : undefined;
    const { min, max } = bounds && bounds.min.x <= bounds.max.x ? bounds : { min: origin, max: origin };
    const middle = Vector3.Center(min, max);
    const away = this.eye.position.subtract(middle);
    const distance = Math.max(2.5, 1.4 * Vector3.Distance(min, max));
    if (away.length() > distance) this.eye.position = middle.add(away.normalize().scale(distance));
    this.eye.setTarget(middle);
    this.activate();
  }

  private move(right: number, forward: number, up: number): void {
    this.eye.position.addInPlace(this.eye.getDirection(new Vector3(right, 0, forward))).y += up;
  }
}
