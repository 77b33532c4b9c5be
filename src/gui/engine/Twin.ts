import type { Rect } from '../kit/widget';
import { FONTS } from '../theme';
import type { Placed } from './LayoutEngine';
import { isSameRect } from './rects';

/** The game's own face, since finding a system one for Korean takes the browser a frame's worth of time. */
const UNSTYLED = `box-sizing:border-box;margin:0;padding:0;border:0;font:1px ${FONTS.body}`;

/** Moves as few elements as it can, since moving one takes the focus from it. */
export function arrange(parent: HTMLElement, before: readonly Twin[], twins: readonly Twin[]): void {
  if (before.length === twins.length && twins.every((twin, index) => twin === before[index])) return;
  const wanted = new Set<Element>(twins.map(({ element }) => element));
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  twins.forEach(({ element }, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
}

/** The invisible element over one control. It remembers what it was given, since asking the DOM is slow. */
export class Twin {
  readonly element: HTMLElement;
  private readonly attributes = new Map<string, string | undefined>();
  private place: { readonly rect: Rect; readonly scale: number } | undefined;
  private words: string | undefined;
  private held: readonly Twin[] = [];

  constructor(
    readonly isButton: boolean,
    readonly domId: string,
  ) {
    this.element = Object.assign(document.createElement(isButton ? 'button' : 'div'), { id: domId });
  }

  /** @param scale CSS pixels to a GUI pixel. */
  describe({ widget: { press, twin }, rect }: Placed, isReachable: boolean, scale: number): void {
    if (this.place?.scale !== scale || !isSameRect(this.place.rect, rect)) {
      this.place = { rect, scale };
      const { x, y, width, height } = rect;
      // Through the style object, which a host's content security policy allows.
      this.element.style.cssText = `position:fixed;left:${x * scale}px;top:${y * scale}px;width:${width * scale}px;height:${height * scale}px;${UNSTYLED}`;
    }
    this.set('role', press ? undefined : twin?.role);
    this.set('aria-label', twin?.label);
    this.set('aria-level', twin?.role === 'heading' ? '2' : undefined);
    this.set('aria-modal', twin?.role === 'dialog' ? 'true' : undefined);
    this.set('aria-live', twin?.live ? 'polite' : undefined);
    this.set('aria-pressed', press?.selected?.toString());
    this.set('aria-hidden', isReachable ? undefined : 'true');
    this.set('inert', isReachable ? undefined : '');
    this.set('disabled', press?.disabled ? '' : undefined);
  }

  /** Its words, or else the twins inside it. */
  fill(content: string | readonly Twin[]): void {
    const [words, twins] = typeof content === 'string' ? [content, []] : [undefined, content];
    if (words !== this.words) {
      this.element.textContent = words ?? '';
      [this.words, this.held] = [words, []];
    }
    arrange(this.element, this.held, twins);
    this.held = twins;
    if (this.attributes.get('role') !== 'dialog') return;
    const texts = twins.filter((twin) => !twin.isButton && twin.attributes.get('role') !== 'heading');
    this.set('aria-describedby', texts.map(({ domId }) => domId).join(' '));
  }

  private set(name: string, value: string | undefined): void {
    if (value === this.attributes.get(name)) return;
    this.attributes.set(name, value);
    if (value === undefined) this.element.removeAttribute(name);
    else this.element.setAttribute(name, value);
  }
}
