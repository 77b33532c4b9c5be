import type { AdAdapter, AdFormat, AdHost, AdOutcome } from './AdAdapter';
import type { AdEvent, AdNetwork } from './AdNetwork';

export const PATIENCE_MS = {
  load: 10_000,
  appear: 8000,
  /** Longer than any ad, for the SDK that never reports the end of one. */
  end: 120_000,
  /** A mediated network may report the reward just after the close. */
  lateReward: 500,
};
/** AdMob's ads expire after an hour. */
const SHELF_LIFE_MS = 55 * 60_000;

const ignore = (): void => undefined;

/** Keeps one ad of each format loaded, and turns whatever a network does, or fails to do, into an outcome. */
export class NetworkAds implements AdAdapter {
  private network: AdNetwork | undefined;
  private connecting: Promise<AdNetwork> | undefined;
  private readonly loadedAt = new Map<AdFormat, number>();
  private readonly loading = new Map<AdFormat, Promise<AdNetwork | undefined>>();
  /** Banners that wait for a connection, or for consent. */
  private waiting: ((network: AdNetwork) => void)[] = [];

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

  show(format: AdFormat, giveUp: AbortSignal): Promise<AdOutcome> {
    return new Promise((resolve) => {
      const showing = new AbortController();
      let [isEarned, isOver] = [false, false];
      let cancelTimer = ignore;
      const finish = (outcome: AdOutcome): void => {
        cancelTimer();
        showing.abort();
        resolve(isEarned ? 'rewarded' : outcome);
      };
      const finishIn = (ms: number, outcome: AdOutcome): void => {
        cancelTimer();
        cancelTimer = this.host.after(ms, () => finish(outcome));
      };
      const onEvent = (event: AdEvent): void => {
        isEarned ||= event === 'rewarded';
        isOver ||= event === 'dismissed';
        if (event === 'failed') finish('unavailable');
        else if (!isOver) finishIn(PATIENCE_MS.end, 'closed');
        else if (isEarned || format === 'interstitial') finish('closed');
        else finishIn(PATIENCE_MS.lateReward, 'closed');
      };
      giveUp.addEventListener('abort', () => finish('closed'), { signal: showing.signal });

      void this.load(format).then((network) => {
        if (showing.signal.aborted) return;
        if (!network) return finish('unavailable');
        // Neither SDK can show an ad twice.
        this.loadedAt.delete(format);
        showing.signal.addEventListener('abort', () => void this.load(format));
        finishIn(PATIENCE_MS.appear, 'unavailable');
        network.show(format, onEvent, showing.signal).catch(() => finish('unavailable'));
      });
    });
  }

  showBanner(onChange: (isShown: boolean) => void, until: AbortSignal): void {
    this.waiting.push((network) => {
      if (!until.aborted) network.showBanner(onChange, until).catch(() => onChange(false));
    });
    this.releaseBanners();
  }

  openPrivacyChoices(): void {
    this.network?.openPrivacyChoices?.().then(() => {
      // They were loaded under the old choice.
      this.loadedAt.clear();
      this.start();
    }, ignore);
  }

  private isLoaded(format: AdFormat): boolean {
    return Date.now() - (this.loadedAt.get(format) ?? -Infinity) < SHELF_LIFE_MS;
  }

  private releaseBanners(): void {
    const { network } = this;
    if (network?.mayRequestAds) for (const show of this.waiting.splice(0)) show(network);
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
    this.releaseBanners();
    await network.load(format);
    this.loadedAt.set(format, Date.now());
    return network;
  }
}
