import { MENU } from '../../content/survival/menu';
import type { Screen } from '../../gui/Gui';
import type { Viewport } from '../../gui/kit/widget';
import { campaignView, overlayView } from '../../gui/survival/campaignView';
import type { Browsing, Intents, Page } from '../../gui/survival/Page';
import { freshSeed } from '../../platform/freshSeed';
import { isAdBreak } from '../../rules/survival/dayMoves';
import { findRunFault } from '../../rules/survival/findRunFault';
import { playCampaign } from '../../rules/survival/playCampaign';
import type { CampaignCommand, CampaignEvent, Run } from '../../rules/survival/types';
import type { Exits, Parts } from '../Parts';
import { brewStep } from './brewStep';
import { CafeDresser } from './CafeDresser';
import { pressCampaignKey } from './pressCampaignKey';
import { showCampaignEvent } from './showCampaignEvent';

const REWARDS = { tip_boost: 'boostTip', run_revive: 'extendLoan' } as const;

const FRESH: Browsing = {
  inLobby: false,
  overlay: null,
  openingPage: 0,
  stage: 'base',
  noted: null,
  shopTab: 'equipment',
  piecesBefore: 0,
};

/** The campaign on screen. The save is its only state: each command is saved, and then the save is shown. */
export class CampaignPlay {
  private browsing: Browsing;
  /** Why the saved run cannot be continued. */
  private problem: string | null;
  /** An ingredient is being poured or an ad is showing. */
  private busy = false;
  private readonly dresser: CafeDresser;
  private readonly screen: Screen;
  private overlay: Screen | null = null;
  private readonly intents: Intents;

  constructor(
    private readonly parts: Parts,
    private readonly exits: Exits,
  ) {
    const { run } = parts.save.data.campaign;
    this.problem = run && findRunFault(MENU, run);
    this.browsing = { ...FRESH, inLobby: true, piecesBefore: run?.equipment.length ?? 0 };
    this.dresser = new CafeDresser(parts, exits.signal);
    this.intents = {
      send: (command) => this.choose(command),
      browse: (change) => {
        this.browsing = { ...this.browsing, ...change };
        this.show();
      },
      start: (type, difficulty) => this.send({ type, difficulty, seed: parts.seed ?? freshSeed() }),
      watchAd: (reward) =>
        this.whileBusy(async () => {
          if (await parts.ads.rewarded(reward)) this.send({ type: REWARDS[reward] });
        }),
      openSettings: exits.openSettings,
      goHome: exits.goHome,
    };
    this.screen = parts.gui.show(
      {
        view: (viewport) => campaignView(this.pageFor(viewport), this.run, this.problem),
        onKey: (key) =>
          pressCampaignKey(this.pageFor(parts.gui.viewport), this.run, parts.preferences.current.keys, key),
      },
      exits.signal,
    );
  }

  show(): void {
    if (this.exits.signal.aborted) return;
    const { inLobby, overlay } = this.browsing;
    this.screen.refresh();
    this.showOverlay();
    this.dresser.show(this.run, inLobby);
    const { run } = this;
    if (run?.phase !== 'pouring' || inLobby || overlay) return;
    this.whileBusy(() => brewStep(this.parts, run, (command) => this.send(command), this.exits.signal));
  }

  private get run(): Run | null {
    return this.problem === null ? this.parts.save.data.campaign.run : null;
  }

  private pageFor(viewport: Viewport): Page {
    return { ...this.intents, viewport, legacy: this.parts.save.data.campaign.legacy, browsing: this.browsing };
  }

  /** A screen of its own, opened when it is needed, so that it lies over a minigame too. */
  private showOverlay(): void {
    if (this.browsing.overlay === null) {
      this.overlay?.close();
      this.overlay = null;
      return;
    }
    this.overlay ??= this.parts.gui.show(
      { view: (viewport) => overlayView(this.pageFor(viewport), this.run) },
      this.exits.signal,
    );
    this.overlay.refresh();
  }

  private whileBusy(task: () => Promise<void>): void {
    if (this.busy) return;
    this.busy = true;
    void task().then(() => {
      this.busy = false;
      this.show();
    });
  }

  private choose(command: CampaignCommand): void {
    const { run } = this;
    const breaks = command.type === 'next' && run !== null && isAdBreak(run);
    this.send(command);
    if (breaks) this.whileBusy(() => this.parts.ads.interstitial());
  }

  private send(command: CampaignCommand): void {
    if (this.exits.signal.aborted) return;
    const { save } = this.parts;
    const before = save.data.campaign;
    const { state, events } = playCampaign(MENU, before, command);
    if (state !== before) save.update({ campaign: state });
    for (const event of events) this.follow(event);
    this.show();
    for (const event of events) showCampaignEvent(this.parts, event);
  }

  private follow(event: CampaignEvent): void {
    if (event.type === 'runStarted') this.problem = null;
    if (['runStarted', 'arrived', 'shopOpened', 'runEnded'].includes(event.type)) {
      this.browsing = { ...FRESH, piecesBefore: this.run?.equipment.length ?? 0 };
    }
  }
}
