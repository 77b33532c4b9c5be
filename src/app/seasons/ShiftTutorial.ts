import type { Season, SeasonMenu, ShiftStage } from '../../content/seasons/types';
import { centreOf } from '../../gui/engine/rects';
import type { TutorialScene } from '../../gui/seasons/tutorialOverlay';
import type { ShiftController } from '../../rules/shift/ShiftController';
import type { ShiftCommand, ShiftEvent } from '../../rules/shift/types';
import { TutorialController } from '../../rules/tutorial/TutorialController';
import { journeyText } from '../../text/seasons/journey';
import { tutorialText } from '../../text/seasons/tutorial';
import type { Services } from '../Services';
import { shiftActionOf } from '../shift/shiftActionOf';
import { changeJourney } from './journeySave';
import { drinkName } from './seasonNames';
import { showTutorial } from './showTutorial';

/** Sideways, the toast for the first drink stands at the bottom. */
const TOAST_ROOM = 52;

type TutorialServices = Pick<Services, 'gui' | 'frames' | 'effects' | 'synth' | 'save' | 'preferences'>;

const WALKING = ['forward', 'back', 'left', 'right'];
/** Controls go by the keys of their widgets. */
const controlOf = (ingredient: string): string => `ingredient:${ingredient}`;

/** Stage 1, if it is a shift whose guests do not change their order, which would derail the script. */
export function teachingStage({ stages: [first] }: Season): ShiftStage | undefined {
  return first?.kind === 'shift' && !first.config.fickleChance ? first : undefined;
}

/** Teaches the first order of a shift that has just started. */
export class ShiftTutorial {
  readonly controller: TutorialController;
  private readonly update: () => void;

  constructor(
    private readonly services: TutorialServices,
    private readonly menu: SeasonMenu,
    private readonly shift: ShiftController,
    signal: AbortSignal,
  ) {
    const pours = shift.wanted.map(controlOf);
    this.controller = new TutorialController([
      ...(shift.config.layered ? pours.map((pour) => [pour]) : [pours]),
      ['serve'],
    ]);
    this.update = showTutorial(
      services,
      this.controller,
      {
        scene: () => this.scene(),
        ignores: (key) => WALKING.includes(shiftActionOf(key, services.preferences.current.keys) ?? ''),
        onDone: () => changeJourney(services.save, { tutorialDone: true }),
      },
      signal,
    );
  }

  allows(command: ShiftCommand): boolean {
    if (command.type === 'pause' || command.type === 'resume') return true;
    return this.controller.allows(command.type === 'toggle' ? controlOf(command.ingredient) : command.type);
  }

  follow(event: ShiftEvent): void {
    if (event.type === 'added') this.controller.performed(controlOf(event.ingredient));
    if (event.type === 'served') this.controller.performed('serve');
    this.update();
  }

  private scene(): TutorialScene | null {
    const { gui } = this.services;
    const { language } = gui.viewport;
    const words = tutorialText[language];
    const [bar, card, ingredientPanel] = ['topBar', 'order', 'ingredientPanel'].map((key) => gui.rectOf(key));
    const { order } = this.shift.state;
    if (!bar || !card || !ingredientPanel || !order) return null;
    const { step, targets } = this.controller;
    const { short, narrow, height } = gui.viewport;
    const { safeArea } = gui.metrics;
    const stage = {
      playArea: ingredientPanel,
      // Sideways, the ingredient panel has the corner, and the bubble and the button stay to the left of it.
      rightEdge: short ? ingredientPanel.x : undefined,
      skipTop: short ? bar.y + bar.height + 6 : bar.y + 4,
      lit: [],
      ringed: [],
      bubble: { bottom: short ? safeArea.y + height + 6 : ingredientPanel.y },
    };
    if (step === 'celebrate') {
      const bubble = short ? { bottom: safeArea.y + height - TOAST_ROOM } : stage.bubble;
      return { ...stage, words: words.firstDrink, bubble };
    }
    if (step === 'explain') {
      const { kind, target } = this.shift.goal;
      const goal = journeyText[language].goal[kind](target);
      return {
        ...stage,
        words: words.explainShift(goal, this.shift.config.durationMs / 1000),
        ringed: [bar],
        rightEdge: undefined,
        skipTop: short ? bar.y : bar.y + bar.height + 8,
        bubble: { top: bar.y + bar.height + (narrow ? 48 : 0) },
      };
    }
    const ringed = targets.flatMap((target) => gui.rectOf(target) ?? []);
    const [next] = ringed;
    return {
      ...stage,
      words: targets.includes('serve')
        ? words.serve
        : words.addIngredients(drinkName(this.menu, order.drink)[language]),
      lit: [card],
      ringed,
      gesture: next && { from: { x: next.x + next.width * 0.78, y: centreOf(next).y } },
    };
  }
}
