import { RUSH_MENU } from '../../content/rush';
import type { Gui, Screen } from '../../gui/Gui';
import { RUSH_DRAWINGS } from '../../gui/icons/ingredientDrawings';
import type { Viewport, Widget } from '../../gui/kit/widget';
import { rushRecipes } from '../../gui/shift/rushRecipes';
import { DRINK_NAMES, INGREDIENT_NAMES } from '../../text/rush';

export function showRushRecipes(gui: Gui, signal: AbortSignal): void {
  const view = (viewport: Viewport): Widget => {
    const recipes = RUSH_MENU.map(({ id, recipe }) => ({
      name: DRINK_NAMES[id][viewport.language],
      ingredients: recipe.map((part) => ({
        name: INGREDIENT_NAMES[part][viewport.language],
        drawing: RUSH_DRAWINGS[part],
      })),
    }));
    return rushRecipes(viewport, recipes, book.close);
  };
  const book: Screen = gui.show({ view }, signal);
}
