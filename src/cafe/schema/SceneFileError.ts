/** A scene file that cannot be read. The message names the cause. */
export class SceneFileError extends Error {
  constructor(
    readonly kind: 'damaged' | 'newer',
    message: string,
  ) {
    super(message);
    this.name = 'SceneFileError';
  }
}
