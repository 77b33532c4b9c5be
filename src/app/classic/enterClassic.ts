import type { Exits, Parts } from '../Parts';

export function enterClassic(_parts: Parts, exits: Exits): void {
  exits.goHome();
}
