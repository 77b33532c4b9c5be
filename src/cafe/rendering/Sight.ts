import type { Camera } from '@babylonjs/core/Cameras/camera';
import { Frustum } from '@babylonjs/core/Maths/math.frustum';
import type { Plane } from '@babylonjs/core/Maths/math.plane';
import { Vector3 } from '@babylonjs/core/Maths/math.vector';

/** A box along the world's axes. */
export interface Bounds {
  readonly middle: Vector3;
  readonly halfSize: Vector3;
}

/** What a camera sees at this moment. */
export class Sight {
  private readonly planes: readonly Plane[];
  private readonly eye: Vector3;

  constructor(camera: Camera) {
    this.planes = Frustum.GetPlanes(camera.getViewMatrix().multiply(camera.getProjectionMatrix()));
    this.eye = camera.globalPosition;
  }

  distanceTo({ middle }: Bounds): number {
    return Vector3.Distance(middle, this.eye);
  }

  /** Roughly the radians by which the box lies outside the view. Zero if it may show. */
  angleOutside(bounds: Bounds): number {
    const { middle, halfSize } = bounds;
    let outside = 0;
    for (const plane of this.planes) {
      const { x, y, z } = plane.normal;
      const reach = Math.abs(x) * halfSize.x + Math.abs(y) * halfSize.y + Math.abs(z) * halfSize.z;
      outside = Math.max(outside, -plane.dotCoordinate(middle) - reach);
    }
    return outside && outside / this.distanceTo(bounds);
  }
}
