import type { Display } from '../../platform/measureDisplay';
import type { Rect } from '../kit/widget';

export interface Metrics {
  /** In GUI pixels, like the safe area. */
  readonly canvas: Rect;
  readonly safeArea: Rect;
  /** CSS pixels to a GUI pixel. */
  readonly scale: number;
  /** Device pixels to a GUI pixel. */
  readonly pixelRatio: number;
}

/** Beyond this size the interface grows with the window, so that it is never a speck on a large display. */
const ROOMY = { width: 760, height: 840 };

export function metricsFor({ width, height, pixelRatio, insets }: Display): Metrics {
  const scale = Math.max(1, Math.min(width / ROOMY.width, height / ROOMY.height));
  return {
    canvas: { x: 0, y: 0, width: width / scale, height: height / scale },
    safeArea: {
      x: insets.left / scale,
      y: insets.top / scale,
      width: (width - insets.left - insets.right) / scale,
      height: (height - insets.top - insets.bottom) / scale,
    },
    scale,
    pixelRatio: pixelRatio * scale,
  };
}
