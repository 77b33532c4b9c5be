import { childScope } from '../childScope';
import type { AdAdapter, AdFormat, AdHost, AdOutcome } from './AdAdapter';
import type { AdNetwork } from './AdNetwork';
import { PATIENCE_MS, playAd } from './playAd';

interface WantedBanner {
  readonly until: AbortSignal;
  onChange(isShown: boolean): void;
  /** Set from asking the network until the banner fails or is taken down. */
  attempt?: AbortController;
}

/** AdMob's ads expire after an hour. */
const SHELF_LIFE_MS = 55 * 60_000;

function takeDown(banner: WantedBanner): void {
  banner.attempt?.abort();
  banner.attempt = undefined;
  banner.onChange(false);
}

/** Keeps one ad of each format loaded and a banner up, and tries again at each break whatever has failed. */
export class NetworkAds implements AdAdapter {
  private network: AdNetwork | undefined;
  private connecting: Promise<AdNetwork> | undefined;
  private readonly loadedAt = new Map<AdFormat, number>();
  private readonly loading = new Map<AdFormat, Promise<AdNetwork | undefined>>();
  private banner: WantedBanner | undefined;

  constructor(
    private readonly connect: () => Promise<AdNetwork>,
    private readonly host: Pick<AdHost, 'after'>,
  ) {}

  get hasInterstitial(): boolean {
    if (this.isLoaded('interstitial')) return true;
    // A phone that was offline at the start gets its next chance here.
    void this.load('interstitial');
    return false;
  }

  get hasPrivacyChoices(): boolean {
    return this.network?.openPrivacyChoices !== undefined;
  }

  start(): void {
    // One at a time, and the one that a player would have to wait for first.
    void this.load('rewarded').then(() => this.load('interstitial'));
  }

  async show(format: AdFormat, giveUp: AbortSignal): Promise<AdOutcome> {
    const givenUp = new Promise<undefined>((resolve) => giveUp.addEventListener('abort', () => resolve(undefined)));
    const network = await Promise.race([this.load(format), givenUp]);
    if (!network) return giveUp.aborted ? 'closed' : 'unavailable';
    // Neither SDK can show an ad twice.
    this.loadedAt.delete(format);
    const outcome = await playAd(network, format, this.host, giveUp);
    void this.load(format);
    return outcome;
  }

  showBanner(onChange: (isShown: boolean) => void, until: AbortSignal): void {
    this.banner = { onChange, until };
    this.askForBanner();
  }

  openPrivacyChoices(): void {
    // Whatever was loaded under the old choice has to go.
    if (this.banner) takeDown(this.banner);
    const startAfresh = (): void => {
      this.loadedAt.clear();
      this.start();
    };
    this.network?.openPrivacyChoices?.().then(startAfresh, startAfresh);
  }

  private isLoaded(format: AdFormat): boolean {
    return Date.now() - (this.loadedAt.get(format) ?? -Infinity) < SHELF_LIFE_MS;
  }

  private askForBanner(): void {
    const { network, banner } = this;
    if (!network?.mayRequestAds || !banner || banner.attempt || banner.until.aborted) return;
    const { signal } = (banner.attempt = childScope(banner.until));
    const follow = (isShown: boolean): void => {
      if (signal.aborted) return;
      if (isShown) banner.onChange(true);
      else takeDown(banner);
    };
    network.showBanner(follow, signal).catch(() => follow(false));
  }

  /** @returns The network, if it now holds an ad. One that arrives too late is kept for the next time. */
  private load(format: AdFormat): Promise<AdNetwork | undefined> {
    if (this.isLoaded(format)) return Promise.resolve(this.network);
    const loading =
      this.loading.get(format) ??
      new Promise<AdNetwork | undefined>((resolve) => {
        const cancelTimer = this.host.after(PATIENCE_MS.load, () => resolve(undefined));
        void this.request(format)
          .catch(() => undefined)
          .then(resolve)
          .then(cancelTimer);
      }).finally(() => this.loading.delete(format));
    this.loading.set(format, loading);
    return loading;
  }

  private async request(format: AdFormat): Promise<AdNetwork | undefined> {
    this.connecting ??= this.connect().catch((cause: unknown) => {
      this.connecting = undefined;
      throw cause;
    });
    const network = (this.network = await this.connecting);
    if (!network.mayRequestAds) return undefined;
    this.askForBanner();
    await network.load(format);
    this.loadedAt.set(format, Date.now());
    return network;
  }
}
