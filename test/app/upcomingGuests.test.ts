import { expect, test } from '@jest/globals';
import { upcomingGuests } from '../../src/app/shift/upcomingGuests';
import { RUSH } from '../../src/content/rush';
import { ShiftController } from '../../src/rules/shift/ShiftController';

test('the guests in the queue are the ones who go on to order, miss or no miss', () => {
  const shift = new ShiftController(RUSH, 5);
  shift.dispatch({ type: 'start' });
  const queue = upcomingGuests(shift, 4);
  const ordered = [1, 2, 3, 4].map(() => {
    shift.dispatch({ type: 'toggle', ingredient: 'ice' });
    shift.dispatch({ type: 'serve' });
    for (const ingredient of shift.wanted) shift.dispatch({ type: 'toggle', ingredient });
    shift.dispatch({ type: 'serve' });
    return shift.state.order?.guest;
  });
  expect(queue).toEqual(ordered);
});
