import type { Exits, Parts } from '../Parts';

export function enterSurvival(_parts: Parts, exits: Exits): void {
  exits.goHome();
}
