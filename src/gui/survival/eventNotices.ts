import { MENU } from '../../content/survival/menu';
import { comingEvents } from '../../rules/survival/calendar';
import { bookingOf, conditionsOf } from '../../rules/survival/conditions';
import type { Run } from '../../rules/survival/types';
import type { Language } from '../../text/language';
import { describeChoice, effectText } from '../../text/survival/effectText';
import { eventText } from '../../text/survival/eventText';
import { entryOf, namesIn } from '../../text/survival/namesIn';
import { row } from '../kit/boxes';
import { text } from '../kit/text';
import type { Child, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { eventEmblem } from './art/eventEmblem';

function notice(id: string, words: string, fill: string): Widget {
  return row({ gap: 6, padding: [3, 8, 3, 4], shrink: false, skin: { fill, radius: 12 } }, [
    eventEmblem(id, 26),
    text(words, { size: 13, flex: 1 }),
  ]);
}

/** What the answered event is doing to today. */
export function todayNotice(language: Language, run: Run): Child {
  const booking = bookingOf(MENU, run);
  if (!booking) return null;
  const effects = describeChoice(language, booking, { ...conditionsOf(MENU, run), cash: 0 });
  const { title } = entryOf(eventText[language], booking.id);
  return effects !== effectText[language].nothing && notice(booking.id, `${title}: ${effects}`, COLORS.paleGold);
}

/** Each names the piece that would open another choice, if the café lacks it. */
export function comingNotices(language: Language, run: Run): Widget[] {
  const words = effectText[language];
  return comingEvents(run).map(({ id, day }) => {
    const key = MENU.event(id).choices.find(({ needs }) => needs && !run.equipment.includes(needs))?.needs;
    const coming = words.coming(day, entryOf(eventText[language], id).title);
    return notice(id, key ? `${coming} · ${words.wouldHelp(namesIn(language).piece(key))}` : coming, COLORS.cream);
  });
}
