import type { Order, ShiftConfig } from './types';

/** The drink's recipe with the guest's request worked in. An extra goes on top. */
export function recipeFor(
  config: ShiftConfig,
  { drink, request }: Pick<Order, 'drink' | 'request'>,
): readonly string[] {
  const recipe = config.menu.find(({ id }) => id === drink)?.recipe ?? [];
  if (!request) return recipe;
  return request.kind === 'extra' ? [...recipe, request.ingredient] : recipe.filter((id) => id !== request.ingredient);
}
