import { ShiftController } from '../../../src/rules/shift/ShiftController';

export function running(config, seed = 1) {
  const shift = new ShiftController(config, seed);
  shift.dispatch({ type: 'start' });
  return shift;
}

export function serve(shift, ...ingredients) {
  for (const ingredient of ingredients) shift.dispatch({ type: 'toggle', ingredient });
  return shift.dispatch({ type: 'serve' });
}

export function serveWanted(shift) {
  shift.dispatch({ type: 'empty' });
  return serve(shift, ...shift.wanted);
}

export const tick = (shift, ms) => shift.dispatch({ type: 'tick', ms });
export const typesOf = (events) => events.map(({ type }) => type);
