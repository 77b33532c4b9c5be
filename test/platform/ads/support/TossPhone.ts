import { Phone } from './Phone';

function element() {
  const nothing = () => undefined;
  const methods = ['append', 'appendChild', 'removeChild', 'remove', 'setAttribute'].map((name) => [name, nothing]);
  return { style: {}, children: [], classList: { add: nothing }, ...Object.fromEntries(methods) };
}

/** Answers the messages that @apps-in-toss/web-bridge posts, and stands in for the banner script that it would fetch. */
export class TossPhone extends Phone {
  private open = new Set<string>();

  constructor() {
    super();
    const createSlot = (_, { spaceId, callbacks }) => {
      this.requested.push(spaceId);
      this.hasBanner = this.bannerFills;
      setTimeout(() => (this.bannerFills ? callbacks.onAdRendered({}) : callbacks.onNoFill({})), 300);
      return { destroy: () => (this.hasBanner = false) };
    };
    Object.assign(globalThis, {
      window: globalThis,
      addEventListener: () => undefined,
      document: Object.assign(new EventTarget(), { createElement: element, body: element() }),
      ReactNativeWebView: { postMessage: (json) => this.receive(JSON.parse(json)) },
      TossAdsSpaceKit: { isInitialized: () => true, banner: { createSlot } },
    });
    this.support(true);
  }

  get listeners() {
    return this.open.size;
  }

  /** @param isSupported Undefined outside Toss, where there are no constants at all. */
  support(isSupported: boolean | undefined) {
    const names = ['loadFullScreenAd', 'showFullScreenAd', 'fetchTossAd'];
    const constants = Object.fromEntries(names.map((name) => [`${name}_isSupported`, isSupported]));
    globalThis.__CONSTANT_HANDLER_MAP = isSupported === undefined ? undefined : constants;
  }

  override reset() {
    super.reset();
    this.open.clear();
    this.support(true);
  }

  private receive({ type, functionName, eventId, args }) {
    if (type === 'removeEventListener') return void this.open.delete(eventId);
    this.open.add(eventId);
    this.calls.push(functionName);
    const send = (channel, data) =>
      globalThis.__GRANITE_NATIVE_EMITTER.emit(`${functionName}/${channel}/${eventId}`, data);
    const event = (name) => () => send('onEvent', { type: name });
    const error = () => send('onError', { __isError: true, message: 'No ad.' });
    if (functionName === 'loadFullScreenAd') return this.load(args.adGroupId, event('loaded'), error);
    if (this.script === 'refusesToShow') return void setTimeout(error);
    setTimeout(event('requested'));
    this.play(args.adGroupId, {
      shown: () => ['show', 'impression', 'clicked'].forEach((name) => event(name)()),
      rewarded: event('userEarnedReward'),
      dismissed: event('dismissed'),
      failed: event('failedToShow'),
    });
  }
}
