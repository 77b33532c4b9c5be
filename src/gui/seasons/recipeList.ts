import { ChevronRight, Plus } from 'lucide';
import type { ShiftStage } from '../../content/seasons/types';
import type { Language, Localized } from '../../text/language';
import { journeyText } from '../../text/seasons/journey';
import { type Drawing, drawing } from '../icons/drawing';
import { column, grid, row } from '../kit/boxes';
import { modal } from '../kit/modal';
import { icon } from '../kit/picture';
import { caption, chip, text } from '../kit/text';
import type { Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';

export interface RecipeModel {
  readonly name: string;
  readonly isNew: boolean;
  readonly isSeasonal: boolean;
  readonly ingredients: readonly { readonly name: Localized; readonly drawing: Drawing }[];
}

/** Rush's ingredients are known by their pictures once met. A season's differ only in colour, so they are spelled out. */
function recipeRow(
  { name, isNew, isSeasonal, ingredients }: RecipeModel,
  inOrder: boolean,
  language: Language,
): Widget {
  const pictures = ingredients.flatMap((ingredient, index) => [
    index > 0 && icon(inOrder ? ChevronRight : Plus, { size: 12, color: COLORS.muted }),
    drawing(ingredient.drawing, 26, { twin: { role: 'img', label: ingredient.name[language] } }),
  ]);
  const skin = isNew
    ? { fill: '#FFF1F4', border: '#F5BDD0', radius: 12 }
    : { fill: COLORS.white, border: COLORS.line, radius: 12 };
  return column({ padding: [4, 10], skin }, [
    row({ gap: 6 }, [
      isNew &&
        chip(journeyText[language].isNew, { fill: '#C22F63', color: COLORS.white, padding: [1, 6], shrink: false }),
      text(name, { flex: 1, size: 14, fit: true }),
      row({ gap: 1, shrink: false }, pictures),
    ]),
    (isNew || isSeasonal) &&
      caption(ingredients.map((ingredient) => ingredient.name[language]).join(inOrder ? ' → ' : ' + '), {
        size: 12,
        margin: [0, 0, 2, 0],
      }),
  ]);
}

/** New drinks come first. */
export function recipeRows(recipes: readonly RecipeModel[], { twists }: ShiftStage, language: Language): Widget[] {
  return recipes
    .toSorted((a, b) => Number(b.isNew) - Number(a.isNew))
    .map((recipe) => recipeRow(recipe, twists.includes('layers'), language));
}

export function recipesModal(
  viewport: Viewport,
  recipes: readonly RecipeModel[],
  stage: ShiftStage,
  onClose: () => void,
): Widget {
  const { language, short } = viewport;
  return modal(viewport, {
    key: 'recipes',
    title: journeyText[language].menu,
    maxWidth: short ? 680 : 420,
    onClose,
    body: [grid({ columns: short && viewport.width >= 700 ? 2 : 1, gap: 4 }, recipeRows(recipes, stage, language))],
  });
}
