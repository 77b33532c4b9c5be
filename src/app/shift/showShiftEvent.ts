import { type GuestLook, RUSH_LOOKS } from '../../content/looks';
import { RUSH_GUESTS, RUSH_INGREDIENTS } from '../../content/rush';
import type { Pour } from '../../content/pours';
import { centreOf } from '../../gui/engine/rects';
import type { Point } from '../../gui/kit/widget';
import { COLORS } from '../../gui/theme';
import type { SoundName } from '../../platform/audio/sounds';
import type { ShiftEvent } from '../../rules/shift/types';
import { formatWon } from '../../text/formats';
import { shiftText } from '../../text/shift';
import type { Services } from '../Services';
import { asOneOf } from './asOneOf';
import type { ShiftMode } from './ShiftMode';
import { upcomingGuests } from './upcomingGuests';

export type ShowServices = Pick<Services, 'cafe' | 'gui' | 'effects' | 'synth' | 'haptics'>;

/** The till climbs a semitone with each step of the combo, up to an octave. */
const HIGHEST_PITCH = 12;
const QUEUE_LENGTH = 4;
/** Sideways, toasts stand at the bottom, where the ingredient panel is otherwise. */
const TOAST_ROOM = 40;
const SPEAKING_SECONDS = 0.9;

function lookOf(guest: string): GuestLook {
  return RUSH_LOOKS[asOneOf(RUSH_GUESTS, guest)];
}

export function soundOfPour({ form, hot }: Pour): SoundName[] {
  if (form === 'ice') return ['ice'];
  if (form !== 'liquid' && form !== 'syrup') return [form === 'foam' ? 'steam' : 'pop'];
  return hot ? ['pour', 'steam'] : ['pour'];
}

function celebrate({ gui, effects, synth }: ShowServices, gain: number, combo: number): void {
  const { canvas } = gui.metrics;
  const top = gui.viewport.short ? canvas.height - TOAST_ROOM : (gui.rectOf('ingredientPanel')?.y ?? canvas.height);
  const reach = Math.min(190, canvas.width * (gui.viewport.short ? 0.08 : 0.25));
  const beside = (side: number, above: number): Point => ({
    x: centreOf(canvas).x + side * reach,
    y: top - above,
  });
  effects.toast(shiftText[gui.viewport.language].correct(formatWon(gain), combo), 'good');
  effects.float(`+${formatWon(gain)}`, beside(1, 50));
  effects.combo(combo, beside(-0.7, 120));
  effects.sparks(beside(0, 80), '#FFD45E', 8);
  effects.sparks(beside(0, 80), COLORS.white, 6);
  synth.play('till');
  synth.play('success', Math.min(HIGHEST_PITCH, combo - 1));
}

/** Tells the player what just happened, through the café, the effects, sound and touch. */
export function showShiftEvent(services: ShowServices, mode: ShiftMode, event: ShiftEvent): void {
  const { cafe, gui, effects, synth, haptics } = services;
  const words = shiftText[gui.viewport.language];
  switch (event.type) {
    case 'started':
      return synth.play('bell');
    case 'ordered':
      cafe.guests.bring(lookOf(event.order.guest), upcomingGuests(mode.shift, QUEUE_LENGTH).map(lookOf));
      return cafe.guests.speak(SPEAKING_SECONDS);
    case 'changed':
      return cafe.guests.speak(SPEAKING_SECONDS);
    case 'left':
      return cafe.guests.dismiss('upset');
    case 'added': {
      const station = RUSH_INGREDIENTS.find((id) => id === event.ingredient);
      if (station) cafe.stations.use(station);
      for (const sound of soundOfPour(mode.ingredient(event.ingredient).pour)) synth.play(sound);
      return haptics.pulse('light');
    }
    case 'removed':
    case 'emptied':
      return synth.play('drain');
    case 'served':
      cafe.guests.serve(event.combo >= 4 ? 'delighted' : 'pleased');
      return celebrate(services, event.gain, event.combo);
    case 'missed':
      cafe.guests.react('upset');
      effects.toast(words.wrong, 'bad');
      return synth.play('failure');
    case 'missionCompleted':
      effects.toast(words.missionDone(formatWon(event.bonus)), 'gold');
      return synth.play('star');
  }
}
