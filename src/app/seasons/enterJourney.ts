import type { Exits, Parts } from '../Parts';

export function enterJourney(_parts: Parts, exits: Exits): void {
  exits.goHome();
}

export function replayTutorial(_parts: Parts, exits: Exits): void {
  exits.goHome();
}
