import type { Placed } from './LayoutEngine';
import { arrange, Twin } from './Twin';

export interface MirrorListener {
  /** Assistive technology activated a twin. */
  onActivate(id: string): void;
  onFocus(id: string | null): void;
}

interface MirroredScreen {
  readonly root: Placed;
  /** All else that its twins follow from. */
  readonly conditions: string;
  readonly twins: ReadonlyMap<string, Twin>;
  readonly outermost: readonly Twin[];
}

function lastIn(placed: Placed): Placed {
  const last = placed.children.at(-1);
  return last ? lastIn(last) : placed;
}

/** A live region is read out when it changes, but not when it first appears. Not every browser has `ariaNotify`. */
function announce(region: HTMLElement & { ariaNotify?(message: string): void }): void {
  const message = [...region.children].map(({ textContent }) => textContent).join('. ') || region.textContent;
  if (message && !region.inert) region.ariaNotify?.(message);
}

function ownText({ widget: { press, text } }: Placed): string | undefined {
  return press?.label ?? (text?.silent ? undefined : text?.value);
}

/** Keeps an invisible DOM twin of each control, for screen readers and test drivers, to which a canvas is blank. */
export class DomMirror {
  private readonly root = document.createElement('main');
  private readonly ids = new WeakMap<EventTarget, string>();
  private screens: readonly MirroredScreen[] = [];
  private made = 0;

  constructor(parent: HTMLElement, listener: MirrorListener) {
    this.root.style.cssText =
      'position:fixed;inset:0;opacity:0;pointer-events:none;user-select:none;-webkit-user-select:none';
    const idOf = (target: EventTarget | null): string | null => (target && this.ids.get(target)) ?? null;
    this.root.addEventListener('click', ({ target }) => listener.onActivate(idOf(target) ?? ''));
    this.root.addEventListener('focusin', ({ target }) => listener.onFocus(idOf(target)));
    this.root.addEventListener('focusout', ({ relatedTarget }) => listener.onFocus(idOf(relatedTarget)));
    parent.append(this.root);
  }

  /**
   * @param reachable Ids of what no modal covers.
   * @param scale CSS pixels to a GUI pixel.
   */
  sync(screens: readonly Placed[], reachable: ReadonlySet<string>, scale: number): void {
    const previous = this.screens;
    const focused = document.activeElement;
    const newRegions: HTMLElement[] = [];
    const mirror = (root: Placed): MirroredScreen => {
      const before = previous.find((screen) => screen.root.id === root.id);
      // A modal leaves all of a screen in reach, or none, or the part from its dialog on.
      const conditions = `${scale} ${reachable.has(root.id)} ${reachable.has(lastIn(root).id)}`;
      if (before?.root === root && before.conditions === conditions) return before;
      const twins = new Map<string, Twin>();
      const collect = (placed: Placed, into: Twin[]): Twin[] => {
        const words = ownText(placed);
        if (!words && !placed.widget.twin) return placed.children.reduce((found, child) => collect(child, found), into);
        const isButton = placed.widget.press !== undefined;
        const kept = before?.twins.get(placed.id);
        const twin = kept?.isButton === isButton ? kept : this.createTwin(placed.id, isButton);
        twins.set(placed.id, twin);
        into.push(twin);
        if (twin !== kept && placed.widget.twin?.live) newRegions.push(twin.element);
        twin.describe(placed, reachable.has(placed.id), scale);
        // A button's name is exactly its label, so whatever else it shows stands beside it.
        const inner = placed.children.reduce((found, child) => collect(child, found), words ? into : []);
        twin.fill(words || inner);
        return into;
      };
      return { root, conditions, twins, outermost: collect(root, []) };
    };
    this.screens = screens.map(mirror);
    const outermostOf = (all: readonly MirroredScreen[]): Twin[] => all.flatMap(({ outermost }) => outermost);
    arrange(this.root, outermostOf(previous), outermostOf(this.screens));
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
    newRegions.forEach(announce);
  }

  focus(id: string): void {
    for (const { twins } of this.screens) twins.get(id)?.element.focus({ preventScroll: true });
  }

  private createTwin(id: string, isButton: boolean): Twin {
    const twin = new Twin(isButton, `twin${this.made++}`);
    this.ids.set(twin.element, id);
    return twin;
  }
}
