import type { AdAdapter, AdFormat, AdHost, AdOutcome } from './AdAdapter';

/** The web has no ad network. A rewarded ad is a plain modal, and every other call does nothing. */
export class WebAds implements AdAdapter {
  readonly hasInterstitial = false;
  readonly hasPrivacyChoices = false;

  constructor(private readonly host: Pick<AdHost, 'showStandIn'>) {}

  async show(format: AdFormat): Promise<AdOutcome> {
    if (format === 'interstitial') return 'unavailable';
    return (await this.host.showStandIn()) ? 'rewarded' : 'closed';
  }

  start(): void {}

  showBanner(): void {}

  openPrivacyChoices(): void {}
}
