import type { Run } from '../../../rules/survival/types';
import { TOAST_LANE } from '../../effects/Toasts';
import { column, panel, row } from '../../kit/boxes';
import { slideIn } from '../../kit/motions';
import { text } from '../../kit/text';
import type { Child, Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import type { Page } from '../Page';
import { statusBar } from '../statusBar';

const MARGIN = 8;
const DESK_WIDTH = 352;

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

function bubble({ speaker, words, badge, notes = [] }: Speech): Widget {
  return panel({ key: words, gap: 3, padding: [8, 12, 9, 12], skin: { fill: COLORS.white }, motion: slideIn(0, 10) }, [
    row({ gap: 6, justify: 'between' }, [text(speaker, { size: 15, display: true, color: COLORS.green }), badge]),
    text(words, { size: 15 }),
    ...notes,
  ]);
}

/** Frames the guest in the café: speech above and controls below on a phone, one to each side on a wide screen. */
export function stageSet(page: Page, run: Run, { speech, left, right, desk }: Props): Widget {
  const { width, height } = page.viewport;
  // Always there, because a live region is read out only when it changes.
  const said = column({ key: 'speech', twin: { role: 'group', live: true } }, [speech && bubble(speech)]);
  const top = [statusBar(page, run), said, { key: TOAST_LANE }];
  if (width < height || width < 2 * DESK_WIDTH - 100) {
    return column({ key: 'set', padding: MARGIN, gap: 6, width: '100%', maxWidth: 520, alignSelf: 'center' }, [
      ...top,
      row({ key: 'wings', flex: 1, align: 'end', justify: 'between' }, [left || {}, right]),
      desk,
    ]);
  }
  const side = Math.min(DESK_WIDTH + 20, (width - 3 * MARGIN) / 2);
  const padding = page.viewport.short ? MARGIN : 2 * MARGIN;
  return row({ key: 'set', padding, align: 'stretch', justify: 'between' }, [
    column({ width: Math.min(side - MARGIN, DESK_WIDTH), gap: 6 }, [
      ...top,
      row({ key: 'wings', grow: 1, align: 'end' }, [left]),
    ]),
    column({ width: side, gap: 6, justify: 'end' }, [right && { ...right, alignSelf: 'end' }, desk]),
  ]);
}

/** A desk that slides in, and scrolls whatever in it may shrink. */
export function deskPanel(key: string, children: readonly Child[], options: Widget = {}): Widget {
  return panel({ key, shrink: true, motion: slideIn(0, 24), ...options }, children);
}
