import type { AdFormat } from './AdAdapter';

export type AdIds = Readonly<Record<AdFormat | 'banner', string>>;
export type AdEvent = 'shown' | 'rewarded' | 'dismissed' | 'failed';

/** A vendor's SDK, put into common words. Any call may throw, reject or never answer: `NetworkAds` copes with that. */
export interface AdNetwork {
  /** Present where the law gives the player a say. */
  readonly openPrivacyChoices?: () => Promise<void>;
  /** Whether ads may be asked for at all. */
  readonly mayRequestAds: boolean;
  load(format: AdFormat): Promise<unknown>;
  /** Uses up the loaded ad. */
  show(format: AdFormat, onEvent: (event: AdEvent) => void, until: AbortSignal): Promise<void>;
  showBanner(onChange: (isShown: boolean) => void, until: AbortSignal): Promise<void>;
}
