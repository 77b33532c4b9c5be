import type { Exits, Services } from '../Services';
import { Journey } from './Journey';
import { changeJourney } from './journeySave';
import { chosenSeason, SEASON_INDEX } from './seasonIndex';

export function enterJourney(services: Services, exits: Exits): void {
  void new Journey(services, exits).open(chosenSeason(services.save.data.journey));
}

/** The shift's tutorial plays now, and the tray's the next time that a season's first tray is entered. */
export function replayTutorial(services: Services, exits: Exits): void {
  changeJourney(services.save, { tutorialDone: false, trayTutorialDone: false });
  void new Journey(services, exits).open(SEASON_INDEX.seasons[0], true);
}
