import type { ShiftConfig } from './types';

function checkTwists({ patience, requests, opposites, ingredients, menu }: ShiftConfig): void {
  if (patience && !(patience.floorMs > 0)) {
    throw new RangeError(`Guests must wait longer than 0 ms, not ${patience.floorMs}.`);
  }
  const request = requests?.options.find(({ ingredient }) => !ingredients.includes(ingredient));
  if (request) throw new RangeError(`Guests may ask about "${request.ingredient}", which is not on the bench.`);
  const opposite = opposites?.pairs.flat().find((drink) => !menu.some(({ id }) => id === drink));
  if (opposite !== undefined) throw new RangeError(`The opposite "${opposite}" is not on the menu.`);
}

/** Throws, naming the cause, for a config that could deal an order nobody can make. */
export function checkConfig(config: ShiftConfig): void {
  if (config.menu.length === 0) throw new RangeError('A shift needs at least one drink on its menu.');
  if (config.guests.length === 0) throw new RangeError('A shift needs at least one kind of guest.');
  if (!(config.durationMs > 0)) throw new RangeError(`A shift must last longer than 0 ms, not ${config.durationMs}.`);
  config.menu.forEach(({ id, recipe }, index) => {
    if (config.menu.findIndex((drink) => drink.id === id) !== index) {
      throw new RangeError(`The menu lists "${id}" twice.`);
    }
    if (recipe.length === 0) throw new RangeError(`The recipe of "${id}" is empty.`);
    if (new Set(recipe).size !== recipe.length) throw new RangeError(`The recipe of "${id}" repeats an ingredient.`);
    const missing = recipe.find((ingredient) => !config.ingredients.includes(ingredient));
    if (missing !== undefined) throw new RangeError(`"${id}" needs "${missing}", which is not on the bench.`);
  });
  checkTwists(config);
}
