import { checkTrayConfig } from '../../rules/puzzles/tray/checkTrayConfig';
import { PIECE_SETS } from '../../rules/puzzles/tray/shapes';
import { startTray } from '../../rules/puzzles/tray/trayGame';
import type { TrayConfig } from '../../rules/puzzles/tray/types';
import type { Pour, PourForm } from '../pours';
import { RUSH } from '../rush';
import { buildShiftStage } from './buildShiftStage';
import { PackFault } from './PackFault';
import type { Pack, PackTray } from './packSchema';
import type { Season, SeasonMenu, Stage, TrayStage } from './types';

const TRAY_SIZE = 8;

const MEASURES: Readonly<Record<PourForm, Pick<Pour, 'density' | 'volume'>>> = {
  liquid: { density: 0.98, volume: 120 },
  syrup: { density: 1.3, volume: 55 },
  ice: { density: 0.92, volume: 70 },
  foam: { density: 0.4, volume: 50 },
  cream: { density: 0.5, volume: 40 },
  scoop: { density: 0.6, volume: 60 },
  powder: { density: 0.3, volume: 5 },
  garnish: { density: 0.9, volume: 5 },
};

function checkIds(field: string, own: readonly { id: string }[], builtIn: readonly string[]): string[] {
  const ids = [...builtIn];
  own.forEach(({ id }, index) => {
    if (ids.includes(id)) throw new PackFault(`${field}[${index}].id`, `"${id}" is already taken`);
    ids.push(id);
  });
  return ids;
}

function buildMenu({ ingredients, drinks, clues }: Pack): SeasonMenu {
  const ingredientIds = checkIds('ingredients', ingredients, RUSH.ingredients);
  const rushDrinkIds = RUSH.menu.map(({ id }) => id);
  const drinkIds = checkIds('drinks', drinks, rushDrinkIds);
  drinks.forEach(({ recipe }, drink) => {
    recipe.forEach((id, index) => {
      const field = `drinks[${drink}].recipe[${index}]`;
      if (!ingredientIds.includes(id)) throw new PackFault(field, `"${id}" is none of ${ingredientIds.join(', ')}`);
      if (recipe.indexOf(id) < index) throw new PackFault(field, `lists "${id}" twice`);
    });
  });
  const stray = Object.keys(clues).find((id) => !drinkIds.includes(id));
  if (stray !== undefined) throw new PackFault(`clues.${stray}`, 'is not a drink of the game or of this pack');
  return {
    ingredients: ingredients.map(({ id, name, color, form }) => ({
      id,
      name,
      pour: { form, colour: color, ...MEASURES[form] },
    })),
    drinks,
    clues: new Map(Object.entries(clues)),
  };
}

function buildTrayStage({ kind, name, goal, moves, pieces, stars, ...opening }: PackTray): TrayStage {
  const config: TrayConfig = { size: TRAY_SIZE, goal, moveLimit: moves, pieces: PIECE_SETS[pieces], ...opening };
  const [field, ...words] = checkTrayConfig(config)?.split(' ') ?? [];
  if (field) throw new PackFault(field, words.join(' '));
  if (config.firstHand && startTray(config, 0).status !== 'playing') {
    throw new PackFault('firstHand', 'fits nowhere on the layout');
  }
  if (stars && stars[1] >= moves) throw new PackFault('stars', `counts moves to spare, so must stay below ${moves}`);
  const spare = Math.ceil(moves * 0.15);
  return { kind, name, config, stars: stars ?? [spare, spare * 2] };
}

/** Turns a well-formed pack into engine configs. Throws a `PackFault` where its parts do not fit together. */
export function buildSeason(id: string, pack: Pack): Season {
  const menu = buildMenu(pack);
  const served = new Set<string>();
  const stages = pack.stages.map((stage, index): Stage => {
    try {
      if (stage.kind === 'tray') return buildTrayStage(stage);
      const built = buildShiftStage(stage, menu, served);
      for (const drink of stage.menu) served.add(drink);
      return built;
    } catch (error) {
      throw error instanceof PackFault ? new PackFault(`stages[${index}].${error.field}`, error.message) : error;
    }
  });
  return { id, number: pack.number, name: pack.name, theme: pack.theme, ...menu, stages };
}
