import type { Display } from '../../platform/measureDisplay';
import type { Rect } from '../kit/widget';
import { SMALLEST } from './viewportFor';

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
const MIN_SCALE = 0.25;

export function metricsFor({ width, height, pixelRatio, insets }: Display): Metrics {
  const safe = { width: width - insets.left - insets.right, height: height - insets.top - insets.bottom };
  const timesFitting = (size: typeof ROOMY): number => Math.min(safe.width / size.width, safe.height / size.height);
  // Under the smallest size it shrinks, since small controls are better than controls out of reach.
  const fitting = Math.max(MIN_SCALE, ...Object.values(SMALLEST).map(timesFitting));
  const scale = Math.max(Math.min(1, fitting), timesFitting(ROOMY));
  return {
    canvas: { x: 0, y: 0, width: width / scale, height: height / scale },
    safeArea: {
      x: insets.left / scale,
      y: insets.top / scale,
      width: safe.width / scale,
      height: safe.height / scale,
    },
    scale,
    pixelRatio: pixelRatio * scale,
  };
}
