import type { Exits, Parts } from '../Parts';
import { Journey } from './Journey';
import { changeJourney } from './journeySave';
import { chosenSeason, SEASON_INDEX } from './seasonIndex';

export function enterJourney(parts: Parts, exits: Exits): void {
  void new Journey(parts, exits).open(chosenSeason(parts.save.data.journey));
}

/** The shift's tutorial plays now, and the tray's the next time that a season's first tray is entered. */
export function replayTutorial(parts: Parts, exits: Exits): void {
  changeJourney(parts.save, { tutorialDone: false, trayTutorialDone: false });
  void new Journey(parts, exits).open(SEASON_INDEX.seasons[0], true);
}
