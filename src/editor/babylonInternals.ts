import type { NullEngine } from '@babylonjs/core/Engines/nullEngine';

// Every use of a private member of Babylon is in this file, and test/editor/babylonInternals.test.ts checks each.

/** As in every browser. Else Babylon drops cascaded shadows, and swaps soft ones for another kind. */
export function claimShadowSupport(engine: NullEngine): void {
  Object.assign(engine._features, { supportCSM: true, supportShadowSamplers: true });
}
