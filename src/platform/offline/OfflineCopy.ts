import { BUILD_META, WORKER_FILE, type WorkerRequest } from './messages';

/** After the physics engine has come, so that the copy takes no bandwidth from a mode opened at once. */
const COPY_DELAY_MS = 4000;
const ANSWER_MS = 2000;
/** A worker steps down at once, or at worst after the 30 idle seconds that an earlier reload would start afresh. */
const TAKE_OVER_MS = 35_000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function couldTakeOver(worker: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type: 'couldTakeOver' } satisfies WorkerRequest, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data === true);
    setTimeout(() => resolve(false), ANSWER_MS);
  });
}

/** The page's side of the service worker, which keeps one whole build for playing offline. */
export class OfflineCopy {
  private constructor(
    private readonly workers: ServiceWorkerContainer,
    private readonly build: string,
  ) {}

  /** @returns Nothing in a build without a worker, on plain HTTP, or in a sandbox, where merely looking throws. */
  static find(): OfflineCopy | undefined {
    const build = document.querySelector(`meta[name="${BUILD_META}"]`)?.getAttribute('content');
    try {
      return build && navigator.serviceWorker ? new OfflineCopy(navigator.serviceWorker, build) : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Call before the first screen, with no download under way. If a newer build has been copied and no other tab is open, this reloads into it and never
   * settles. Left to the browser, it would wait until every tab had closed, however often the player reloaded.
   */
  async switchToUpdate(): Promise<void> {
    const waiting = (await this.registration())?.waiting;
    if (!waiting || !(await couldTakeOver(waiting))) return;
    const changed = new Promise((resolve) => this.workers.addEventListener('controllerchange', resolve));
    waiting.postMessage({ type: 'takeOver' } satisfies WorkerRequest);
    await Promise.race([changed, pause(TAKE_OVER_MS)]);
    location.reload();
    await new Promise(() => undefined);
  }

  /** A page that was served from the copy leaves the network free, so it can look for a newer build at once. */
  async lookForUpdate(): Promise<void> {
    await (await this.registration())?.update().catch(() => undefined);
  }

  /** Where the browser refuses, the game is simply not available offline. */
  async keep(): Promise<void> {
    await pause(COPY_DELAY_MS);
    try {
      const { installing, active } = await this.workers.register(WORKER_FILE);
      const worker = installing ?? active;
      const askToBeServed = (): void => {
        if (worker?.state === 'activated')
          worker.postMessage({ type: 'adopt', build: this.build } satisfies WorkerRequest);
      };
      worker?.addEventListener('statechange', askToBeServed);
      askToBeServed();
    } catch (cause) {
      console.info('The game will not be kept for offline play.', cause);
    }
  }

  /** The page may also be under the worker of a site that merely hosts the game. */
  private async registration(): Promise<ServiceWorkerRegistration | undefined> {
    if (this.workers.controller?.scriptURL !== new URL(WORKER_FILE, document.baseURI).href) return undefined;
    return this.workers.getRegistration().catch(() => undefined);
  }
}
