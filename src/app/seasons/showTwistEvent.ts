import { centreOf } from '../../gui/engine/rects';
import type { ShiftEvent } from '../../rules/shift/types';
import { twistText } from '../../text/seasons/twists';
import type { Services } from '../Services';

/** Tells the player about the events that Rush never has. */
export function showTwistEvent(
  { gui, effects, synth }: Pick<Services, 'gui' | 'effects' | 'synth'>,
  event: ShiftEvent,
): void {
  const words = twistText[gui.viewport.language];
  switch (event.type) {
    case 'left':
      effects.toast(words.walkedOut, 'bad');
      return synth.play('failure');
    case 'changed':
      effects.toast(words.changedNote, 'gold');
      return synth.play('bell');
    case 'shuffled':
      effects.toast(words.shuffled, 'gold');
      return synth.play('ice');
    case 'overtime': {
      const bar = gui.rectOf('topBar');
      if (bar)
        effects.float(
          words.overtime(event.ms / 1000),
          { x: bar.x + bar.width - 80, y: centreOf(bar).y + 90 },
          '#9FF0B5',
        );
    }
  }
}
