import { readFileSync } from 'node:fs';
import { RUSH_INGREDIENTS, RUSH_MENU } from '../../../src/content/rush';
import { MENU } from '../../../src/content/survival/menu';
import { REACTION_MS } from '../../../src/gui/engine/PressGuard';
import { NEW_CAMPAIGN } from '../../../src/rules/survival/newRun';
import { gamesOf } from '../../../src/rules/survival/runQueries';
import { homeText } from '../../../src/text/home';
import { DRINK_NAMES } from '../../../src/text/rush';
import { journeyText } from '../../../src/text/seasons/journey';
import { lobbyText } from '../../../src/text/survival/lobbyText';
import { saveAtStage } from '../../../src/tools/browser/journeyMoves';
import { Game } from '../../rules/survival/support';
import { Player } from './Player';

/** Written by the first release, with every section filled and the keys rebound. */
export const releasedSave = () => JSON.parse(readFileSync('test/save/fixtures/format-1.json', 'utf8'));

/** Reads the ticket and makes Rush's drinks, with the default keys. */
export function serve(player, cups = 1) {
  for (let cup = 0; cup < cups; cup++) {
    const { recipe } = RUSH_MENU.find(({ id }) => player.sees(DRINK_NAMES[id][player.gui.viewport.language]))!;
    player.hit(...recipe.map((id) => `Digit${RUSH_INGREDIENTS.indexOf(id) + 1}`), 'Space');
  }
}

/** A player whose Rush shift has just begun. */
export async function inRush(options = {}) {
  const player = new Player(options);
  await player.press(homeText.en.start);
  await player.wait(REACTION_MS);
  return player;
}

export async function resumeRun(player) {
  const { language } = player.gui.viewport;
  await player.press(homeText[language].modes.survival, lobbyText[language].resume);
}

/** A player who has just come back to this run. */
export async function inRun(run, { legacy = NEW_CAMPAIGN.legacy, settings = {}, brewing = {}, ...options } = {}) {
  const player = new Player({ save: { version: 1, settings, brewing, campaign: { run, legacy } }, ...options });
  await resumeRun(player);
  return player;
}

const CUPS = {
  rhythm: ['espresso'],
  steam: ['espresso', 'steamedMilk'],
  timing: ['espresso', 'cinnamon'],
  tray: ['espresso', 'ice'],
  match: ['espresso', 'ice'],
  latteArt: ['espresso', 'steamedMilk', 'foam'],
};

/** A run whose next step is a game of this kind. */
export function runAtGame(kind, change = {}) {
  const equipment = MENU.content.equipment.map(({ id }) => id);
  for (let runSeed = 1; ; runSeed++) {
    const game = Game.wanting('latte', { equipment, cash: 500, runSeed, ...change });
    game.play(...CUPS[kind].map((ingredient) => ({ type: 'add', ingredient })), 'confirm');
    const before =
      kind === 'latteArt' ? CUPS[kind].length : gamesOf(MENU, game.run).pours.findIndex((pour) => pour?.kind === kind);
    if (before >= 0) return game.play(...Array(before).fill({ type: 'pour', result: null })).run;
  }
}

/** A player with this stage's intro open. */
export async function atStage(season, stage, { journey = {}, ...options } = {}) {
  const player = new Player({ save: saveAtStage(season, stage, journey), ...options });
  await openStage(player, stage);
  return player;
}

export async function openStage(player, stage) {
  const { language } = player.gui.viewport;
  await player.press(homeText[language].modes.journey, journeyText[language].stage(stage));
}
