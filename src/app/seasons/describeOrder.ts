import { RUSH_GUESTS } from '../../content/rush';
import type { SeasonMenu } from '../../content/seasons/types';
import type { OrderModel } from '../../gui/shift/orderCard';
import type { ShiftController } from '../../rules/shift/ShiftController';
import type { Order } from '../../rules/shift/types';
import type { Language } from '../../text/language';
import { GUEST_NAMES } from '../../text/rush';
import { twistText } from '../../text/seasons/twists';
import { asOneOf } from '../shift/asOneOf';
import { ingredientLook, drinkName } from './seasonNames';

/**
 * The ticket as the twists word it.
 * @param missed Spells the recipe out, or a player who has forgotten it would be stuck on this order for good.
 */
export function describeOrder(
  menu: SeasonMenu,
  shift: ShiftController,
  order: Order,
  { language, missed }: { readonly language: Language; readonly missed: boolean },
): Omit<OrderModel, 'ticket'> {
  const words = twistText[language];
  const { layered } = shift.config;
  const labelOf = (id: string): string => ingredientLook(menu, id).name[language];
  const guest = order.says ? words.contraryGuest : GUEST_NAMES[asOneOf(RUSH_GUESTS, order.guest)][language];
  const ticket = (title: string, note: string, isSentence = false): Omit<OrderModel, 'ticket'> => ({
    guest,
    title,
    isSentence,
    note: missed ? words.hint(shift.wanted.map(labelOf).join(layered ? ' → ' : ' + ')) : note,
    patience: shift.patienceLeft,
  });

  if (!shift.orderVisible) return ticket(words.fadedOrder, words.fadedNote);
  if (order.echo) return ticket(words.echoOrder, words.echoNote, true);
  const clue = menu.clues.get(order.drink)?.[order.clue ?? -1];
  if (clue) return ticket(clue[language], words.clueNote, true);
  const name = drinkName(menu, order.says ?? order.drink)[language];
  if (order.says) return ticket(name, words.contraryNote);
  if (order.changed) return ticket(name, words.changedNote);
  const note = layered ? words.layersNote : words.plainNote;
  if (!order.request) return ticket(name, note);
  const { kind, ingredient } = order.request;
  const request = ingredient === 'espresso' ? words.extraShot : words[kind](labelOf(ingredient));
  return ticket(`${name}\n${request}!`, note, true);
}
