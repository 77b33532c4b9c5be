import type { Run } from '../../../rules/survival/types';
import { TOAST_LANE } from '../../effects/Toasts';
import { drawing } from '../../icons/drawing';
import { column, panel, row, scroll } from '../../kit/boxes';
import { isCramped } from '../../kit/modal';
import { slideIn } from '../../kit/motions';
import { sideColumns } from '../../kit/sideways';
import { text } from '../../kit/text';
import type { Child, Viewport, Widget } from '../../kit/widget';
import { COLORS } from '../../theme';
import type { Page } from '../Page';
import { statusBar } from '../statusBar';

const MARGIN = 8;
const UPRIGHT_WIDTH = 520;
/** A name and two lines. A desk that scrolls gives way before the speech gets less. */
const LEAST_SPEECH_HEIGHT = 84;
/** Half the width of a guest's head on a large screen, which the speech keeps clear of. */
const HEAD_ROOM = 140;
const TAILS: Readonly<Record<'down' | 'right', Widget>> = {
  down: drawing([['M2 0h28L20 22q-3 5-6 0z', COLORS.white, null]], 16, { pin: { left: '38%', bottom: -14 } }),
  right: drawing([['M0 2v28l22-10q5-3 0-6z', COLORS.white, null]], 16, { pin: { right: -14, top: 28 } }),
};

export interface Speech {
  readonly speaker: string;
  readonly words: string;
  /** Said before the words. */
  readonly opener?: Child;
  readonly badge?: Child;
  /** Small print that always follows the words. */
  readonly footer?: Child;
  readonly notes?: readonly Child[];
}

export interface Props {
  readonly speech?: Speech;
  /** Float over the café, either side of the guest, or where there is no room for that in a strip under the speech. */
  readonly left?: Child;
  readonly right?: Child;
  /** The panel that holds the screen's controls. */
  readonly desk?: Child;
}

/** `upright` is a phone, `sideways` a phone on its side, and `roomy` has space under the counter for the whole desk. */
export function framingOf({ width, height, short }: Viewport): 'upright' | 'sideways' | 'roomy' {
  if (!short && (width < height || width < 700)) return 'upright';
  return width >= 960 && height >= 640 ? 'roomy' : 'sideways';
}

export function deskWidth(viewport: Viewport): number {
  const framing = framingOf(viewport);
  if (framing === 'upright') return Math.min(viewport.width, UPRIGHT_WIDTH) - 2 * (isCramped(viewport) ? 5 : MARGIN);
  return framing === 'roomy' ? 440 : sideColumns(viewport).right;
}

/** Whether the meters and tools make do with one low strip. */
export function hasStrip(viewport: Viewport): boolean {
  return viewport.height < (framingOf(viewport) === 'upright' ? 700 : 440);
}

function bubble(
  { speaker, words, opener, badge, footer, notes = [] }: Speech,
  size: number,
  tail: Widget,
  notesFirst: boolean,
): Widget {
  const padding = [Math.max(5, size - 8), size - 3] as const;
  const spoken = text(words, { size });
  return panel({ key: words, gap: 2, padding, shrink: true, skin: { fill: COLORS.white }, motion: slideIn(0, 10) }, [
    row({ gap: 6, justify: 'between' }, [
      text(speaker, { size, display: true, color: COLORS.green, fit: true }),
      badge && { ...badge, shrink: false },
    ]),
    // Where it may have to scroll, what was just paid for must not be the part out of sight.
    scroll(
      { key: 'words', gap: 3, margin: [0, -8], padding: [0, 8] },
      notesFirst ? [...notes, spoken, footer, opener] : [opener, spoken, ...notes, footer],
    ),
    tail,
  ]);
}

/** Frames the guest in the café with their speech and the screen's controls. */
export function counterLayout(page: Page, run: Run, { speech, desk, ...sides }: Props): Widget {
  const [left, right] = [sides.left, sides.right].map(
    (wing) => wing && { ...wing, motion: slideIn(0, 24), unhurried: true },
  );
  const { viewport } = page;
  const framing = framingOf(viewport);
  const cramped = isCramped(viewport);
  const size = framing === 'roomy' ? 19 : cramped ? 14 : 15;
  const spoken = speech && bubble(speech, size, TAILS[framing === 'upright' ? 'down' : 'right'], cramped);
  // Always there, because a live region is read out only when it changes.
  const said = column({ key: 'speech', shrink: true, twin: { role: 'group', live: true } }, [spoken]);
  const toastLane = { key: TOAST_LANE };
  const wings = (left || right) && row({ key: 'wings', gap: 4, align: 'end', justify: 'between' }, [left, right]);
  switch (framing) {
    case 'upright': {
      const [edge, gap] = cramped ? [5, 4] : [MARGIN, 6];
      return column({ key: 'set', padding: edge, gap, width: '100%', maxWidth: UPRIGHT_WIDTH, alignSelf: 'center' }, [
        statusBar(page, run, viewport.width - 2 * edge),
        column({ key: 'room', flex: 1, minHeight: speech && LEAST_SPEECH_HEIGHT }, [
          said,
          { ...toastLane, margin: [gap, 0, -gap, 0] },
        ]),
        wings,
        desk,
      ]);
    }
    case 'sideways': {
      const { edge, left: leftWidth, right: rightWidth } = sideColumns(viewport);
      const strip = hasStrip(viewport);
      return row({ key: 'set', padding: edge, align: 'stretch', justify: 'between' }, [
        column({ width: leftWidth, gap: 4 }, [
          statusBar(page, run, leftWidth),
          column({ key: 'room', flex: 1 }, [said, { ...toastLane, margin: [4, 0, -4, 0] }]),
          wings && (strip ? column({ key: 'wings', gap: 4 }, [left, right]) : wings),
        ]),
        column({ width: rightWidth, justify: 'end' }, [desk]),
      ]);
    }
    case 'roomy': {
      const width = Math.min(440, viewport.width / 2 - HEAD_ROOM - 2 * MARGIN);
      return column({ key: 'set', padding: 2 * MARGIN, gap: 10 }, [
        { ...statusBar(page, run, 360), width: 360 },
        column(
          {
            key: 'room',
            flex: 1,
            width,
            margin: [20, 0, 0, viewport.width / 2 - HEAD_ROOM - width - 2 * MARGIN],
            gap: 6,
          },
          [said, toastLane],
        ),
        row({ key: 'wings', gap: 10, align: 'end' }, [
          column({ flex: 1, align: 'end' }, [left]),
          column({ width: deskWidth(viewport) }, [desk]),
          column({ flex: 1, align: 'start' }, [right]),
        ]),
      ]);
    }
  }
}

/** A desk that slides in, and scrolls whatever in it may shrink. */
export function deskPanel(key: string, children: readonly Child[], options: Widget = {}): Widget {
  return panel({ key, shrink: true, motion: slideIn(0, 24), unhurried: true, ...options }, children);
}
