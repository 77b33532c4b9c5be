import { RUSH_POURS } from '../../content/pours';
import { RUSH_INGREDIENTS, RUSH_MENU } from '../../content/rush';
import type { SeasonMenu, Stage } from '../../content/seasons/types';
import { pourDrawing, RUSH_DRAWINGS } from '../../gui/icons/ingredientDrawings';
import type { RecipeModel } from '../../gui/seasons/recipeList';
import type { Language, Localized } from '../../text/language';
import { DRINK_NAMES, INGREDIENT_NAMES } from '../../text/rush';
import { asOneOf } from '../shift/asOneOf';
import type { IngredientLook } from '../shift/ShiftMode';

export function drinkName({ drinks }: SeasonMenu, id: string): Localized {
  const rushIds = RUSH_MENU.map((drink) => drink.id);
  return drinks.find((drink) => drink.id === id)?.name ?? DRINK_NAMES[asOneOf(rushIds, id)];
}

export function ingredientLook({ ingredients }: SeasonMenu, id: string): IngredientLook {
  const own = ingredients.find((ingredient) => ingredient.id === id);
  if (own) return { name: own.name, pour: own.pour, drawing: pourDrawing(own.pour) };
  const base = asOneOf(RUSH_INGREDIENTS, id);
  return { name: INGREDIENT_NAMES[base], pour: RUSH_POURS[base], drawing: RUSH_DRAWINGS[base] };
}

export function recipesOf(season: SeasonMenu, stage: Stage, language: Language): RecipeModel[] {
  if (stage.kind !== 'shift') return [];
  return stage.config.menu.map(({ id, recipe }) => ({
    name: drinkName(season, id)[language],
    isNew: stage.newDrinks.includes(id),
    isSeasonal: season.drinks.some((drink) => drink.id === id),
    ingredients: recipe.map((ingredient) => ingredientLook(season, ingredient)),
  }));
}
