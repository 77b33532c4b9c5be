import { messageOf } from '../../text/messageOf';

export type CafeLoadFault = 'physics' | 'sceneMissing' | 'sceneDamaged' | 'sceneNewer';

/** The café could not be opened. The message names the cause. */
export class CafeLoadError extends Error {
  constructor(
    readonly kind: CafeLoadFault,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = 'CafeLoadError';
  }

  /** Wraps whatever was thrown, unless it already has a kind. */
  static from(kind: CafeLoadFault, cause: unknown): CafeLoadError {
    if (cause instanceof CafeLoadError) return cause;
    return new CafeLoadError(kind, messageOf(cause), { cause });
  }
}
