import type { bootText } from '../../text/boot';
import { messageOf } from '../../text/messageOf';

export type BootFault = keyof (typeof bootText)['ko']['causes'];

/** The game cannot start, for a cause that the player can be told. */
export class BootError extends Error {
  constructor(
    readonly kind: BootFault,
    cause: unknown,
  ) {
    super(messageOf(cause), { cause });
  }
}
