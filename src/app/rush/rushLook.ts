import { Coins, Flame, Heart, Target } from 'lucide';
import { RUSH_POURS } from '../../content/pours';
import { RUSH_GUESTS, RUSH_INGREDIENTS, RUSH_MENU } from '../../content/rush';
import { RUSH_DRAWINGS } from '../../gui/icons/ingredientDrawings';
import type { ShiftController } from '../../rules/shift/ShiftController';
import { formatWon } from '../../text/formats';
import { DRINK_NAMES, GUEST_NAMES, INGREDIENT_NAMES, rushText } from '../../text/rush';
import { shiftText } from '../../text/shift';
import { asOneOf } from '../shift/asOneOf';
import type { ShiftMode } from '../shift/ShiftMode';

/** The names, icons and figures of a shift with Rush's menu. */
export function rushLook(shift: ShiftController): Pick<ShiftMode, 'shift' | 'ingredient' | 'order' | 'stats'> {
  return {
    shift,
    ingredient(name) {
      const id = asOneOf(RUSH_INGREDIENTS, name);
      return { name: INGREDIENT_NAMES[id], drawing: RUSH_DRAWINGS[id], pour: RUSH_POURS[id] };
    },
    order: ({ guest, drink }, language) => ({
      guest: GUEST_NAMES[asOneOf(RUSH_GUESTS, guest)][language],
      title:
        DRINK_NAMES[
          asOneOf(
            RUSH_MENU.map(({ id }) => id),
            drink,
          )
        ][language],
      note: rushText[language].orderNote,
    }),
    stats(language) {
      const words = shiftText[language];
      const { sales, reputation, combo } = shift.state;
      return [
        { icon: Coins, text: words.sales(formatWon(sales)), progress: sales / shift.config.salesGoal },
        { icon: Heart, text: words.reputation(reputation) },
        { icon: Flame, text: words.combo(combo) },
        { icon: Target, text: words.mission(shift.missionProgress, shift.config.mission.serves) },
      ];
    },
  };
}
