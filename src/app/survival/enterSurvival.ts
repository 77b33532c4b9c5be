import type { Exits, Parts } from '../Parts';
import { CampaignPlay } from './CampaignPlay';

export function enterSurvival(parts: Parts, exits: Exits): void {
  new CampaignPlay(parts, exits).show();
}
