import { smoothstep } from '../../common/easing';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Clamp, Lerp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';

/** The height that is framed, in metres: a cup. */
const SUBJECT_HEIGHT = 0.26;
/** Radians by which the camera goes round the cup. Straight on, a pour would seem to run out of the guest's nose. */
const SWING = 0.35;
const LEAN_SECONDS = 0.35;
/** Seconds in which a change of framing is two thirds done. */
const REFRAME_LAG = 0.08;

/** Where the cup's middle should be and how tall it should look, as shares of the canvas. */
export interface Framing {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  /** How steeply it is looked down on, in radians. */
  readonly elevation: number;
}

const FIELDS = ['x', 'y', 'height', 'elevation'] as const;

/** A camera that leans from a view over the cup and back. It stays as far away as the view, and zooms. */
export class CloseUp {
  readonly camera: TargetCamera;
  private wanted: Framing | null = null;
  private framing: Framing = { x: 0.5, y: 0.5, height: 0.3, elevation: 0 };
  private isSudden = false;
  /** From 0, at the view, to 1. */
  private lean = 0;

  /** @param base Of the cup, in the world. */
  constructor(
    private readonly view: TargetCamera,
    private readonly base: Vector3,
  ) {
    this.camera = new TargetCamera('close-up', Vector3.Zero(), view.getScene(), false);
    Object.assign(this.camera, { minZ: view.minZ, maxZ: view.maxZ });
  }

  get isLeaning(): boolean {
    return this.lean > 0;
  }

  get isStill(): boolean {
    return this.wanted ? this.lean === 1 && this.framing === this.wanted : this.lean === 0;
  }

  /** `null` goes back to the view. @param isSudden Cuts instead of moving, for reduced motion. */
  frame(framing: Framing | null, isSudden = false): void {
    if (JSON.stringify(framing) !== JSON.stringify(this.wanted)) this.wanted = framing;
    this.isSudden = isSudden;
  }

  update(seconds: number): void {
    const { wanted, framing } = this;
    const elapsed = this.isSudden ? Infinity : seconds;
    if (wanted) {
      const share = this.isLeaning ? 1 - Math.exp(-elapsed / REFRAME_LAG) : 1;
      const towards = (field: keyof Framing): number => Lerp(framing[field], wanted[field], share);
      const next = { x: towards('x'), y: towards('y'), height: towards('height'), elevation: towards('elevation') };
      this.framing = FIELDS.every((field) => Math.abs(next[field] - wanted[field]) < 1e-3) ? wanted : next;
    }
    this.lean = Clamp(this.lean + (wanted ? elapsed : -elapsed) / LEAN_SECONDS);
    if (this.isLeaning) this.pose();
  }

  private pose(): void {
    const { view, camera, framing } = this;
    const [from, turned] = [new Vector3(), new Quaternion()];
    view.computeWorldMatrix().decompose(undefined, turned, from);
    const middle = this.base.add(new Vector3(0, SUBJECT_HEIGHT / 2, 0));
    const distance = Vector3.Distance(from, middle);
    const bearing = Math.atan2(middle.x - from.x, middle.z - from.z) - SWING;
    const sight = Vector3.Forward().applyRotationQuaternion(
      Quaternion.RotationYawPitchRoll(bearing, framing.elevation, 0),
    );

    const halfHeight = SUBJECT_HEIGHT / framing.height / distance / 2;
    const halfWidth = halfHeight * camera.getEngine().getAspectRatio(camera, true);
    const yaw = bearing - Math.atan(((2 * framing.x - 1) * halfWidth) / Math.cos(framing.elevation));
    const pitch = framing.elevation - Math.atan((2 * framing.y - 1) * halfHeight);

    const eased = smoothstep(0, 1, this.lean);
    camera.position = Vector3.Lerp(from, middle.subtract(sight.scale(distance)), eased);
    camera.rotation = Quaternion.Slerp(turned, Quaternion.RotationYawPitchRoll(yaw, pitch, 0), eased).toEulerAngles();
    camera.fov = Lerp(view.fov, 2 * Math.atan(halfHeight), eased);
  }
}
