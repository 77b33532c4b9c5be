import { column } from '../../gui/kit/boxes';
import { CONFIRM_KEYS } from '../../gui/kit/keys';
import { tutorialOverlay, type TutorialScene } from '../../gui/seasons/tutorialOverlay';
import { childScope } from '../../platform/childScope';
import type { KeyPress } from '../../platform/input/events';
import type { TutorialController } from '../../rules/tutorial/TutorialController';
import type { Services } from '../Services';

/** What a game tells the overlay about itself. */
export interface Lesson {
  /** Null while the game is paused, or not yet laid out. */
  scene(): TutorialScene | null;
  /** True for keys that the game must not get. */
  ignores?(key: KeyPress): boolean;
  /** Finished or skipped. */
  onDone(): void;
}

/** @returns A function to call after telling the tutorial of a move, so that the overlay follows at once. */
export function showTutorial(
  { gui, frames, effects, synth }: Pick<Services, 'gui' | 'frames' | 'effects' | 'synth'>,
  tutorial: TutorialController,
  lesson: Lesson,
  parent: AbortSignal,
): () => void {
  const scope = childScope(parent);
  let scene: TutorialScene | null = null;
  let { step } = tutorial;

  function update(): void {
    if (scope.signal.aborted) return;
    if (tutorial.isDone) {
      scope.abort();
      return lesson.onDone();
    }
    if (tutorial.step !== step && tutorial.step === 'celebrate') {
      effects.confetti();
      synth.play('fanfare');
    }
    if (tutorial.step !== step && tutorial.step === 'explain') effects.clear();
    step = tutorial.step;
    gui.flush();
    const next = lesson.scene();
    if (JSON.stringify(next) !== JSON.stringify(scene)) screen.refresh();
    scene = next;
  }

  const then = (action: 'skip' | 'confirm') => (): void => {
    tutorial[action]();
    update();
  };
  const screen = gui.show(
    {
      view: (viewport) =>
        scene
          ? tutorialOverlay(viewport, {
              ...scene,
              step,
              safeArea: gui.metrics.safeArea,
              onSkip: then('skip'),
              onConfirm: then('confirm'),
            })
          : column({}),
      onKey(key) {
        if (!scene || !key.down) return false;
        const confirms = step === 'explain' && !key.repeat && CONFIRM_KEYS.includes(key.code);
        if (confirms) then('confirm')();
        if (key.code === 'Escape') then('skip')();
        return confirms || key.code === 'Escape' || (lesson.ignores?.(key) ?? false);
      },
    },
    scope.signal,
  );
  // The game's layout can change under the overlay with any resize, language or device.
  frames.each((ms) => {
    if (scene) tutorial.tick(ms);
    update();
  }, scope.signal);
  update();
  return update;
}
