import { column, FILL_PARENT, panel } from '../kit/boxes';
import { slideIn } from '../kit/motions';
import type { Child, Rect, Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export const PANEL_KEY = 'brewingPanel';
const PADDING = 10;
/** Left clear for the bar of whichever mode is being played. */
const TOP_BAR_HEIGHT = 76;

export const isUpright = ({ narrow, short }: Viewport): boolean => narrow && !short;

/** The room inside the panel's padding. */
export function panelRoom(viewport: Viewport): { width: number; height: number } {
  const { width, height } = viewport;
  const outer = isUpright(viewport)
    ? { width: Math.min(width - 16, 420), height: height * 0.52 }
    : {
        width: Math.min(500, Math.max(330, width * 0.45)),
        height: height - TOP_BAR_HEIGHT - (viewport.short ? 8 : 40),
      };
  return { width: Math.round(outer.width) - 2 * PADDING, height: Math.floor(outer.height) - 2 * PADDING };
}

/**
 * A panel at the bottom of a phone and to the right on a wide screen, so that the cup stays in view. Its
 * `onPointer` also gets presses on the room around it.
 */
export function besideCup(viewport: Viewport, options: Widget, children: readonly Child[]): Widget {
  const { onPointer } = options;
  const place: Widget = isUpright(viewport)
    ? { justify: 'end', align: 'center', padding: 8 }
    : { justify: viewport.short ? 'end' : 'center', align: 'end', padding: viewport.short ? 8 : [20, 40] };
  const width = panelRoom(viewport).width + 2 * PADDING;
  return column({}, [
    column({ key: 'dock', pin: { ...FILL_PARENT, top: TOP_BAR_HEIGHT }, onPointer, ...place }, [
      panel(
        {
          key: PANEL_KEY,
          width,
          padding: PADDING,
          gap: 6,
          skin: { fill: COLORS.ivory },
          motion: slideIn(0, 24),
          ...options,
        },
        children,
      ),
    ]),
  ]);
}

/** Where the cup looks best beside the panel, and how tall, as shares of the canvas. */
export function cupFraming(
  viewport: Viewport,
  canvas: Rect,
  panelRect: Rect,
): { x: number; y: number; height: number } {
  if (!isUpright(viewport)) return { x: panelRect.x / 2 / canvas.width, y: 0.6, height: 0.4 };
  const free = Math.max(120, panelRect.y - TOP_BAR_HEIGHT);
  return {
    x: 0.5,
    y: (panelRect.y - free * 0.42) / canvas.height,
    height: Math.min(0.24, (free * 0.62) / canvas.height),
  };
}
