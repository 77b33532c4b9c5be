import { expect, test } from '@jest/globals';
import { PIECE_SETS } from '../../../src/rules/puzzles/tray/shapes';
import { placePiece, startTray } from '../../../src/rules/puzzles/tray/trayGame';
import { teachingMove } from '../../../src/rules/tutorial/teachingMove';
import { CELEBRATION_MS, TutorialController } from '../../../src/rules/tutorial/TutorialController';
import { readSeasons } from '../../../src/tools/build/seasonsIndex';

const STEPS = ['guide', 'celebrate', 'explain', 'done'];

function tutorialAt(step) {
  const tutorial = new TutorialController([['ice', 'espresso'], ['serve']]);
  const advances = [
    () => ['ice', 'espresso', 'serve'].forEach((control) => tutorial.performed(control)),
    () => tutorial.tick(CELEBRATION_MS),
    () => tutorial.confirm(),
  ];
  for (const advance of advances.slice(0, STEPS.indexOf(step))) advance();
  return tutorial;
}

test('it guides, celebrates, explains and hands over', () => {
  expect(STEPS.map((step) => tutorialAt(step).step)).toEqual(STEPS);
});

test('ingredients may come in any order, but each once, and the serve only after them', () => {
  const tutorial = tutorialAt('guide');
  for (const control of ['serve', 'milk', 'espresso']) tutorial.performed(control);
  expect(['ice', 'espresso', 'milk', 'serve'].filter((control) => tutorial.allows(control))).toEqual(['ice']);
  tutorial.performed('ice');
  expect([tutorial.step, tutorial.targets]).toEqual(['guide', ['serve']]);
});

test('only its own cue moves a step on', () => {
  const [guide, celebrate, explain] = STEPS.map(tutorialAt);
  guide.tick(60_000);
  guide.confirm();
  celebrate.confirm();
  celebrate.tick(CELEBRATION_MS - 1);
  explain.tick(60_000);
  expect([guide.step, celebrate.step, explain.step]).toEqual(['guide', 'celebrate', 'explain']);
  expect([celebrate.allows('ice'), explain.allows('serve')]).toEqual([false, false]);
});

test.each(STEPS)('skipping at "%s" ends it and frees every control', (step) => {
  const tutorial = tutorialAt(step);
  tutorial.skip();
  tutorial.tick(CELEBRATION_MS);
  expect([tutorial.isDone, tutorial.targets, tutorial.allows('milk')]).toEqual([true, [], true]);
});

test('a script with nothing to press is refused', () => {
  expect(() => new TutorialController([[]])).toThrow('at least one control');
});

test("each season's first tray opens with a move that clears a line and frees a gem", () => {
  for (const { stages } of readSeasons().seasons.slice(0, 2)) {
    const tray = startTray(stages.find(({ kind }) => kind === 'tray').config, 1);
    const { state } = placePiece(tray, teachingMove(tray));
    expect([state.lines, state.gems > 0, state.status]).toEqual([1, true, 'playing']);
  }
});

test('an empty tray has no move to teach', () => {
  expect(teachingMove(startTray({ size: 8, goal: null, moveLimit: null, pieces: PIECE_SETS.small }, 1))).toBeNull();
});
