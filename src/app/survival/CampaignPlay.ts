import { MENU } from '../../content/survival/menu';
import type { Screen } from '../../gui/Gui';
import type { Viewport } from '../../gui/kit/widget';
import { campaignView, overlayView } from '../../gui/survival/campaignView';
import type { Browsing, Intents, Page } from '../../gui/survival/Page';
import { childScope } from '../../platform/childScope';
import { freshSeed } from '../../platform/freshSeed';
import { isAdBreak } from '../../rules/survival/dayMoves';
import { findRunFault } from '../../rules/survival/findRunFault';
import { playCampaign } from '../../rules/survival/playCampaign';
import type { CampaignCommand, CampaignEvent, Run } from '../../rules/survival/types';
import { savesText } from '../../text/saves';
import { offerCard } from '../myCafe/offerCard';
import { cupLeafNote } from '../myCafe/payLeaves';
import { estateKeeping } from '../myCafe/progress';
import type { Exits, Services } from '../Services';
import { brewStep } from './brewStep';
import { CafePresenter } from './CafePresenter';
import { cupCard } from './cupCard';
import { pressCampaignKey } from './pressCampaignKey';
import { showCampaignEvent } from './showCampaignEvent';

const REWARDS = { tip_boost: 'boostTip', run_revive: 'extendLoan' } as const;

const FRESH: Browsing = {
  inLobby: false,
  overlay: null,
  openingPage: 0,
  category: 'base',
  noted: null,
  shopTab: 'equipment',
  piecesBefore: 0,
};

/** The campaign on screen. The save is its only state: each command is saved, and then the save is shown. */
export class CampaignPlay {
  private browsing = FRESH;
  /** Why the saved run cannot be continued. */
  private problem: string | null = null;
  /** The ingredient or latte art in hand, until it aborts. */
  private step: AbortController | null = null;
  private readonly presenter: CafePresenter;
  private readonly screen: Screen;
  private overlay: Screen | null = null;
  private isOverPause = false;
  private readonly intents: Intents;

  constructor(
    private readonly services: Services,
    private readonly exits: Exits,
  ) {
    this.openLobby();
    this.presenter = new CafePresenter(services, exits.signal);
    this.intents = {
      send: (command) => this.choose(command),
      browse: (change) => {
        if ('overlay' in change) this.isOverPause = this.browsing.overlay === 'pause' && change.overlay !== null;
        this.browsing = { ...this.browsing, ...change };
        this.show();
      },
      closeOverlay: () => this.intents.browse({ overlay: this.isOverPause ? 'pause' : null }),
      start: (type, difficulty) => this.send({ type, difficulty, seed: services.seed ?? freshSeed() }),
      watchAd: (reward) => void this.watchAd(reward),
      shareCup: () => this.shareCup(),
      openSettings: exits.openSettings,
      goHome: exits.goHome,
    };
    this.screen = services.gui.show(
      {
        view: (viewport) => campaignView(this.pageFor(viewport), this.run, this.problem),
        onKey: (key) =>
          pressCampaignKey(this.pageFor(services.gui.viewport), this.run, services.preferences.current.keys, key),
      },
      exits.signal,
    );
    services.save.onChange((fromOtherTab) => fromOtherTab.includes('campaign') && this.takeUp(), exits.signal);
  }

  show(): void {
    if (this.exits.signal.aborted) return;
    this.screen.refresh();
    this.showOverlay();
    this.presenter.show(this.run, this.browsing.inLobby);
    this.brew();
  }

  private get run(): Run | null {
    return this.problem === null ? this.services.save.data.campaign.run : null;
  }

  private openLobby(): void {
    const { run } = this.services.save.data.campaign;
    this.problem = run && findRunFault(MENU, run);
    this.browsing = { ...FRESH, inLobby: true, piecesBefore: run?.equipment.length ?? 0 };
  }

  /** Another tab has played on, so whatever this one was in the middle of is past. */
  private takeUp(): void {
    const { gui, effects } = this.services;
    if (!this.browsing.inLobby) effects.toast(savesText[gui.viewport.language].takenUp);
    this.openLobby();
    this.show();
  }

  private pageFor(viewport: Viewport): Page {
    const { save, preferences } = this.services;
    const skipsGames = preferences.current.minigameAssist;
    return {
      ...this.intents,
      viewport,
      legacy: save.data.campaign.legacy,
      browsing: this.browsing,
      skipsGames,
      hasAds: this.services.ads.hasAds,
      leavesFor: ({ judgement, discovered }) => cupLeafNote(save.data, judgement.bucket === 'perfect', discovered),
    };
  }

  /** A screen of its own, opened when it is needed, so that it lies over a minigame too. */
  private showOverlay(): void {
    if (this.browsing.overlay === null) {
      this.overlay?.close();
      this.overlay = null;
      return;
    }
    this.overlay ??= this.services.gui.show(
      { view: (viewport) => overlayView(this.pageFor(viewport), this.run) },
      this.exits.signal,
    );
    this.overlay.refresh();
  }

  /** Starts the cup's next step when the last is over, and drops a minigame whose run has ended under it. */
  private brew(): void {
    const { run, browsing } = this;
    if (run?.phase !== 'pouring' || browsing.inLobby) return this.step?.abort();
    if (this.step?.signal.aborted === false || browsing.overlay) return;
    const step = childScope(this.exits.signal);
    this.step = step;
    void brewStep(this.services, run, (command) => this.send(command), step.signal).then(() => {
      step.abort();
      this.show();
    });
  }

  private shareCup(): void {
    const { run, services } = this;
    const { language } = services.gui.viewport;
    if (run?.visit.receipt) offerCard(services, cupCard(language, run, run.visit.receipt), this.exits.signal);
  }

  private async watchAd(reward: keyof typeof REWARDS): Promise<void> {
    if (await this.services.ads.rewarded(reward)) this.send({ type: REWARDS[reward] });
  }

  private choose(command: CampaignCommand): void {
    const { run } = this;
    const breaks = command.type === 'next' && run !== null && isAdBreak(run);
    this.send(command);
    if (breaks) void this.services.ads.interstitial();
  }

  private send(command: CampaignCommand): void {
    if (this.exits.signal.aborted) return;
    const { save } = this.services;
    const before = save.data.campaign;
    const { state, events } = playCampaign(MENU, before, command);
    if (command.type === 'resetSave') {
      save.keepCopy('reset');
      save.update({ campaign: state, myCafe: estateKeeping(save.data, { ...save.data, campaign: state }) });
    } else if (state !== before) save.update({ campaign: state });
    for (const event of events) this.follow(event);
    this.show();
    for (const event of events) showCampaignEvent(this.services, event);
  }

  private follow(event: CampaignEvent): void {
    const { save, effects } = this.services;
    if (event.type === 'runStarted') {
      this.problem = null;
      // With a fixed seed, the new run deals the same games again.
      save.updateQuietly({ brewing: { ...save.data.brewing, unfinished: undefined } });
    }
    if (event.type === 'shopOpened' || event.type === 'runEnded') effects.clear();
    if (['runStarted', 'arrived', 'shopOpened', 'runEnded'].includes(event.type)) {
      this.browsing = { ...FRESH, piecesBefore: this.run?.equipment.length ?? 0 };
    }
  }
}
