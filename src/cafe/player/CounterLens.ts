import type { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { Lens } from './Lens';

/** The share of the added angle that goes above the authored view. */
const UPWARDS = 0.9;

/** The counter view widens upwards on a narrow screen: the speech bubble needs the room, and nobody needs cupboards. */
export class CounterLens extends Lens {
  protected override readonly slimmestAspect = 0.7;
  private readonly turned: Quaternion;

  constructor(override readonly camera: TargetCamera) {
    super(camera);
    this.turned = camera.rotationQuaternion?.clone() ?? camera.rotation.toQuaternion();
  }

  override fit(aspect: number, scale: number): void {
    super.fit(aspect, scale);
    const tilt = (UPWARDS * Math.max(0, this.camera.fov - this.authored)) / 2;
    const rotation = this.turned.multiply(Quaternion.RotationAxis(Vector3.Right(), -tilt)).toEulerAngles();
    Object.assign(this.camera, { rotation, rotationQuaternion: null });
  }
}
