import { ShiftController } from '../../rules/shift/ShiftController';

/** Who will order next if all goes well, found by playing a copy of the shift ahead, so that the queue is the real one. */
export function upcomingGuests(shift: ShiftController, count: number): string[] {
  const ahead = new ShiftController(shift.config, shift.state);
  return Array.from({ length: count }, () => {
    ahead.dispatch({ type: 'empty' });
    for (const ingredient of ahead.wanted) ahead.dispatch({ type: 'toggle', ingredient });
    return ahead.dispatch({ type: 'serve' });
  }).flatMap((events) => events.flatMap((event) => (event.type === 'ordered' ? event.order.guest : [])));
}
