import type { RewardPlacement } from '../../platform/ads/AdAdapter';
import { adsText } from '../../text/ads';
import { commonText } from '../../text/common';
import type { Parts } from '../Parts';
import { showNotice } from '../showNotice';

/** What the modes know of ads. Neither call ever rejects or blocks play. */
export class AdBreaks {
  constructor(private readonly parts: Pick<Parts, 'gui' | 'synth' | 'frames'>) {}

  /** @returns Whether the reward was earned. */
  rewarded(placement: RewardPlacement): Promise<boolean> {
    return new Promise((resolve) => {
      showNotice(
        this.parts.gui,
        (language) => ({
          title: adsText[language].title,
          message: adsText[language].standIn,
          choices: [
            { key: placement, label: adsText[language].claim, onPress: () => resolve(true) },
            { label: commonText[language].close, onPress: () => resolve(false) },
          ],
        }),
        { dismissible: false },
      );
    });
  }

  /** The web has none. */
  interstitial(): Promise<void> {
    return Promise.resolve();
  }
}
