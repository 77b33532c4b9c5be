import type { Camera } from '@babylonjs/core/Cameras/camera';

/** Stays the same for as long as it is the same camera with the same view and lens. */
export function viewStampOf(camera: Camera): string {
  return `${camera.getViewMatrix().updateFlag} ${camera.getProjectionMatrix().updateFlag}`;
}
