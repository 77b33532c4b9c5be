import type { Run } from '../../../rules/survival/types';
import { TOAST_LANE } from '../../effects/Toasts';
import { drawing } from '../../icons/drawing';
import { column, panel, row } from '../../kit/boxes';
import { slideIn } from '../../kit/motions';
import { text } from '../../kit/text';
import type { Child, Viewport, Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import type { Page } from '../Page';
import { statusBar } from '../statusBar';

const MARGIN = 8;
/** Half the width of a guest's head on a large screen, which the speech keeps clear of. */
const HEAD_ROOM = 140;
const TAILS: Readonly<Record<'down' | 'right', Widget>> = {
  down: drawing([['M2 0h28L20 22q-3 5-6 0z', COLORS.white, null]], 16, { pin: { left: '38%', bottom: -14 } }),
  right: drawing([['M0 2v28l22-10q5-3 0-6z', COLORS.white, null]], 16, { pin: { right: -14, top: 28 } }),
};

export interface Speech {
  readonly speaker: string;
  readonly words: string;
  readonly badge?: Child;
  readonly notes?: readonly Child[];
}

export interface Props {
  readonly speech?: Speech;
  /** Float over the café, either side of the guest. */
  readonly left?: Child;
  readonly right?: Child;
  /** The panel that holds the screen's controls. */
  readonly desk?: Child;
}

/** `upright` is a phone, `sideways` a phone on its side, and `roomy` has space under the counter for the whole desk. */
export function framingOf({ width, height }: Viewport): 'upright' | 'sideways' | 'roomy' {
  if (width < height || width < 700) return 'upright';
  return width >= 960 && height >= 640 ? 'roomy' : 'sideways';
}

function bubble({ speaker, words, badge, notes = [] }: Speech, size: number, tail: Widget): Widget {
  const padding = [size - 7, size - 3] as const;
  return panel({ key: words, gap: 3, padding, skin: { fill: COLORS.white }, motion: slideIn(0, 10) }, [
    row({ gap: 6, justify: 'between' }, [text(speaker, { size, display: true, color: COLORS.green }), badge]),
    text(words, { size }),
    ...notes,
    tail,
  ]);
}

/** Frames the guest in the café with their speech and the screen's controls. */
export function stageSet(page: Page, run: Run, { speech, left, right, desk }: Props): Widget {
  const framing = framingOf(page.viewport);
  const spoken =
    speech && bubble(speech, framing === 'roomy' ? 19 : 15, TAILS[framing === 'upright' ? 'down' : 'right']);
  // Always there, because a live region is read out only when it changes.
  const said = column({ key: 'speech', twin: { role: 'group', live: true } }, [spoken]);
  const status = statusBar(page, run);
  const toastLane = { key: TOAST_LANE };
  switch (framing) {
    case 'upright':
      return column({ key: 'set', padding: MARGIN, gap: 6, width: '100%', maxWidth: 520, alignSelf: 'center' }, [
        status,
        said,
        toastLane,
        row({ key: 'wings', flex: 1, align: 'end', justify: 'between' }, [left || {}, right]),
        desk,
      ]);
    case 'sideways':
      return row({ key: 'set', padding: MARGIN, align: 'stretch', justify: 'between' }, [
        column({ width: 324, gap: 6 }, [status, said, toastLane, row({ key: 'wings', grow: 1, align: 'end' }, [left])]),
        column({ width: 352, gap: 6, justify: 'end' }, [right && { ...right, alignSelf: 'end' }, desk]),
      ]);
    case 'roomy': {
      const width = Math.min(440, page.viewport.width / 2 - HEAD_ROOM - 2 * MARGIN);
      const pin = { left: page.viewport.width / 2 - HEAD_ROOM - width, top: 100 };
      return column({ key: 'set', padding: 2 * MARGIN, justify: 'between' }, [
        { ...status, width: 360 },
        column({ key: 'top', pin, width, gap: 6 }, [said, toastLane]),
        row({ key: 'wings', gap: 10, align: 'end' }, [
          column({ flex: 1, align: 'end' }, [left]),
          column({ width: 440 }, [desk]),
          column({ flex: 1, align: 'start' }, [right]),
        ]),
      ]);
    }
  }
}

/** A desk that slides in, and scrolls whatever in it may shrink. */
export function deskPanel(key: string, children: readonly Child[], options: Widget = {}): Widget {
  return panel({ key, shrink: true, motion: slideIn(0, 24), ...options }, children);
}
