import { MENU } from '../../content/survival/menu';
import { POURS } from '../../content/survival/pours';
import type { PlannedGame } from '../../rules/brewing/types';
import { aidsOf } from '../../rules/survival/perks';
import { gamesOf } from '../../rules/survival/runQueries';
import type { Run, RunCommand } from '../../rules/survival/types';
import { entryOf, namesIn } from '../../text/survival/namesIn';
import { playGame } from '../brewing/playGame';
import type { Parts } from '../Parts';
import { soundOfPour } from '../shift/showShiftEvent';

/** Long enough to watch an ingredient go in. */
const POUR_MS = 450;

/** Does the next thing that the cup needs: one ingredient, the latte art, or the serve. */
export async function brewStep(
  parts: Parts,
  run: Run,
  send: (command: RunCommand) => void,
  signal: AbortSignal,
): Promise<void> {
  const { cup, poured, art } = run.visit;
  const { pours, latteArt } = gamesOf(MENU, run);
  const assist = parts.preferences.current.minigameAssist;
  const play = (
    game: PlannedGame,
    id: string,
    onGraded: Parameters<typeof playGame>[1]['onGraded'],
  ): Promise<unknown> => {
    const name = { ko: namesIn('ko').ingredient(id), en: namesIn('en').ingredient(id) };
    return playGame(
      parts,
      { game, aids: aidsOf(run), assist, ingredient: { name, pour: entryOf(POURS, id) }, onGraded },
      signal,
    );
  };

  const [ingredient, game] = [cup[poured], pours[poured]];
  if (ingredient !== undefined && game && !assist) {
    await play(game, ingredient, ({ result }) => send({ type: 'pour', result }));
  } else if (ingredient !== undefined) {
    send({ type: 'pour', result: null });
    for (const sound of soundOfPour(entryOf(POURS, ingredient))) parts.synth.play(sound);
    await new Promise<void>((resolve) => parts.frames.after(POUR_MS, resolve, signal));
  } else if (latteArt && !art && !assist) {
    await play(latteArt, 'steamedMilk', ({ result, art = [] }) => send({ type: 'drawArt', result, art }));
  } else send({ type: 'serve' });
}
