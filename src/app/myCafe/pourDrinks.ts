import { Camera as CameraIcon, Check, Coffee } from 'lucide';
import { type Pour, RUSH_POURS } from '../../content/pours';
import { PRACTICE_CUPS } from '../../content/practiceCups';
import { RUSH_MENU } from '../../content/rush';
import { POURS } from '../../content/survival/pours';
import { RECIPES } from '../../content/survival/recipes';
import { practiceBar } from '../../gui/brewing/practiceScreens';
import type { Choice } from '../../gui/kit/notice';
import type { Viewport, Widget } from '../../gui/kit/widget';
import { choicesScreen } from '../../gui/myCafe/menuScreens';
import { roomHud } from '../../gui/myCafe/roomHud';
import { stepsWithin } from '../../platform/childScope';
import { freshSeed } from '../../platform/freshSeed';
import type { KeyPress } from '../../platform/input/events';
import { NO_AIDS } from '../../rules/brewing/types';
import type { Save } from '../../save/schema';
import type { Language } from '../../text/language';
import { myCafeText } from '../../text/myCafe/myCafeText';
import { DRINK_NAMES } from '../../text/rush';
import { recipeText } from '../../text/survival/recipeText';
import { GameRun } from '../brewing/GameRun';
import type { Services } from '../Services';
import { showCard } from './sharing';

interface FreeDrink {
  readonly name: string;
  readonly pours: readonly Pour[];
}

function knownDrinks({ campaign }: Save, language: Language): FreeDrink[] {
  const drinks = [
    ...RUSH_MENU.map(({ id, recipe }) => ({
      name: DRINK_NAMES[id][language],
      pours: recipe.map((part) => RUSH_POURS[part]),
    })),
    ...RECIPES.filter(({ id }) => campaign.legacy.recipes.includes(id)).map(({ id, ingredients }) => ({
      name: recipeText[language][id].name,
      pours: ingredients.map((part) => POURS[part]),
    })),
  ];
  return drinks.filter(({ name }, index) => drinks.findIndex((drink) => drink.name === name) === index);
}

/** Pours any drink that the player knows, at the counter, with nobody waiting for it. */
export function pourDrinks(services: Services, outer: AbortSignal, onDone: () => void): void {
  const { cafe, gui, save } = services;
  const nextStep = stepsWithin(outer);
  const fill = (planned: readonly Pour[], poured = planned): void => {
    cafe.cup.clear();
    cafe.cup.plan(planned);
    cafe.cup.show(poured);
  };
  const leavesOnEscape = ({ code, down, repeat }: KeyPress): boolean => {
    const leaves = code === 'Escape' && down && !repeat;
    if (leaves) choose();
    return leaves;
  };

  function admire(title: string, elevation: number): void {
    const signal = nextStep();
    const view = (viewport: Viewport): Widget => {
      const words = myCafeText[viewport.language];
      return roomHud(viewport, {
        title,
        dock: [
          { key: 'another', label: words.drink, icon: Coffee, onPress: choose },
          { key: 'photo', label: words.photo, icon: CameraIcon, onPress: () => showCard(services, {}, signal) },
          { key: 'done', label: words.done, icon: Check, tone: 'green', onPress: onDone },
        ],
      });
    };
    gui.show({ view, onKey: leavesOnEscape }, signal);
    cafe.closeUp.frame({ x: 0.5, y: 0.55, height: gui.viewport.narrow ? 0.26 : 0.4, elevation }, gui.reducedMotion);
  }

  function pourArt(): void {
    const signal = nextStep();
    const { holds, handling, ...ingredient } = PRACTICE_CUPS.latteArt;
    fill([...holds, ingredient.pour], holds);
    gui.show({ view: (viewport) => practiceBar(viewport, 0, choose), onKey: leavesOnEscape }, signal);
    const game = { kind: 'latteArt', handling, seed: String(freshSeed()) } as const;
    new GameRun(services, { game, ingredient, aids: NO_AIDS }, signal, () =>
      admire(myCafeText[gui.viewport.language].latteArt, 0.72),
    );
  }

  function choose(): void {
    const view = (viewport: Viewport): Widget => {
      const words = myCafeText[viewport.language];
      const drinks = knownDrinks(save.data, viewport.language).map(({ name, pours }) => ({
        label: name,
        onPress(): void {
          fill(pours);
          admire(name, 0.2);
        },
      }));
      const choices: Choice[] = [{ label: words.latteArt, tone: 'gold', onPress: pourArt }, ...drinks];
      return choicesScreen(viewport, {
        title: words.drink,
        note: words.drinksHint,
        columns: 2,
        choices,
        onClose: onDone,
      });
    };
    gui.show({ view }, nextStep());
  }

  cafe.cup.clear();
  cafe.showView('counter');
  outer.addEventListener('abort', () => cafe.closeUp.frame(null, true));
  choose();
}
