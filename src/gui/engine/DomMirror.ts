import type { Placed } from './LayoutEngine';

export interface MirrorListener {
  /** Assistive technology activated a twin. */
  onActivate(id: string): void;
  onFocus(id: string | null): void;
}

const UNSTYLED = 'box-sizing:border-box;margin:0;padding:0;border:0;font-size:1px';

/** What a twin was last given, since asking the DOM is slow. */
interface Description {
  readonly place: string;
  readonly attributes: Readonly<Record<string, string | null>>;
}

function setAttribute(element: HTMLElement, name: string, value: string | null): void {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

function holdsExactly(parent: HTMLElement, children: readonly HTMLElement[]): boolean {
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child !== next) return false;
    next = child.nextElementSibling;
  }
  return next === null;
}

/** Moves as few elements as it can, since moving one takes the focus from it. */
function arrange(parent: HTMLElement, children: readonly HTMLElement[]): void {
  if (holdsExactly(parent, children)) return;
  const wanted = new Set<Element>(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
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
  private readonly described = new WeakMap<HTMLElement, Description>();
  private elements = new Map<string, HTMLElement>();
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
    const previous = this.elements;
    const focused = document.activeElement;
    const newRegions: HTMLElement[] = [];
    this.elements = new Map();
    const twinsOf = (placed: Placed): HTMLElement[] => {
      const inner = placed.children.flatMap(twinsOf);
      const words = ownText(placed);
      if (!words && !placed.widget.twin) return inner;
      const tag = placed.widget.press ? 'BUTTON' : 'DIV';
      const kept = previous.get(placed.id);
      const element = kept?.tagName === tag ? kept : document.createElement(tag);
      this.elements.set(placed.id, element);
      this.ids.set(element, placed.id);
      element.id ||= `twin${this.made++}`;
      if (element !== kept && placed.widget.twin?.live) newRegions.push(element);
      this.describe(element, placed, reachable.has(placed.id), scale);
      if (element.firstChild?.nodeType === Node.TEXT_NODE ? element.textContent !== words : words) {
        element.textContent = words ?? '';
      }
      // A button's name is exactly its label, so whatever else it shows stands beside it.
      if (words) return [element, ...inner];
      arrange(element, inner);
      if (placed.widget.twin?.role === 'dialog') {
        const texts = inner.filter((twin) => twin.matches('div:not([role=heading])'));
        setAttribute(element, 'aria-describedby', texts.map(({ id }) => id).join(' '));
      }
      return [element];
    };
    arrange(this.root, screens.flatMap(twinsOf));
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
    newRegions.forEach(announce);
  }

  focus(id: string): void {
    this.elements.get(id)?.focus({ preventScroll: true });
  }

  private describe(element: HTMLElement, { widget, rect }: Placed, reachable: boolean, scale: number): void {
    const { press, twin } = widget;
    const place = `left:${rect.x * scale}px;top:${rect.y * scale}px;width:${rect.width * scale}px;height:${rect.height * scale}px`;
    const attributes = {
      role: press ? null : (twin?.role ?? null),
      'aria-label': twin?.label ?? null,
      'aria-level': twin?.role === 'heading' ? '2' : null,
      'aria-modal': twin?.role === 'dialog' ? 'true' : null,
      'aria-live': twin?.live ? 'polite' : null,
      'aria-pressed': press?.selected === undefined ? null : String(press.selected),
      'aria-hidden': reachable ? null : 'true',
      inert: reachable ? null : '',
      disabled: press?.disabled ? '' : null,
    };
    const before = this.described.get(element);
    this.described.set(element, { place, attributes });
    // Through the style object, which a host's content security policy allows.
    if (before?.place !== place) element.style.cssText = `position:fixed;${place};${UNSTYLED}`;
    for (const name in attributes) {
      const value = attributes[name as keyof typeof attributes];
      if (value !== (before?.attributes[name] ?? null)) setAttribute(element, name, value);
    }
  }
}
