import type { Exits, Parts } from '../Parts';

export function enterPractice(_parts: Parts, exits: Exits): void {
  exits.goHome();
}
