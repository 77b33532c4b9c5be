import type { Exits, Services } from '../Services';
import { CampaignPlay } from './CampaignPlay';

export function enterSurvival(services: Services, exits: Exits): void {
  new CampaignPlay(services, exits).show();
}
