import type { Motion, Point, Rect, SpriteScene, Widget } from '../kit/widget';
import { isWithin } from './hitTest';
import type { Placed } from './LayoutEngine';
import { boxIdOf, type ControlPlan, LIP_HEIGHT, planControls, planScrollBar } from './planControls';
import { centreOf, inflated, intersection, overlaps, union } from './rects';

export interface Moving {
  readonly id: string;
  readonly motion: Motion;
  readonly pivot: Point;
}

/** A panel's worth of controls that share a texture, a scene of sprites, or a flat tint. */
export interface SheetPlan {
  readonly id: string;
  /** Names a texture that outlasts it, within its screen. */
  readonly kept?: string | undefined;
  /** Its old picture may stand for a few frames. */
  readonly isUnhurried?: boolean | undefined;
  /** What the inspector calls its texture. */
  readonly name: string;
  /** Parents first, in drawing order. */
  readonly controls: ControlPlan[];
  readonly clip: Rect;
  /** Its own motion and its ancestors', innermost first. */
  readonly moving: readonly Moving[];
  readonly sprites?: SpriteScene;
  readonly tint?: string;
  /** Set for sprites, a tint and a scrolling area; other sheets are as large as their controls. */
  readonly area?: Rect;
}

/** Ids of the widgets that pointers and the keyboard are on. */
export interface Highlights {
  readonly hovered: string | null;
  readonly pressed: ReadonlySet<string>;
  readonly focused: string | null;
}

export function areaOf({ controls, area, clip, moving }: SheetPlan): Rect {
  const whole = area ?? controls.map(({ rect, reach }) => inflated(rect, reach)).reduce(union);
  return moving.length > 0 ? whole : intersection(whole, clip);
}

/** What a widget is called, if it has a name of its own. */
function nameOf({ key, press, twin, text }: Widget): string | undefined {
  return press?.label ?? key ?? twin?.label ?? text?.value;
}

/** What a widget's place in the tree hands down to it. */
interface Setting {
  readonly sheet: SheetPlan | null;
  /** The id of the control that it is in, on that sheet. */
  readonly parent: string | undefined;
  /** The name of the nearest widget above it that has one. */
  readonly owner: string;
  readonly moving: readonly Moving[];
  /** How far a pressed button has taken it down. */
  readonly sink: number;
}

/**
 * Splits a screen into sheets. Any change to a GUI texture uploads all of it again, so each panel gets its own
 * small one and the full screen never does.
 */
export function planSheets(root: Placed, { hovered, pressed, focused }: Highlights): SheetPlan[] {
  const sheets: SheetPlan[] = [];

  function visit(placed: Placed, above: Setting): void {
    const { id, widget, rect, clip, scroll } = placed;
    const owner = nameOf(widget) ?? above.owner;
    const name = nameOf(widget) ?? `${owner} ${widget.picture ? 'picture' : 'panel'}`;
    const moving = widget.motion
      ? [{ id, motion: widget.motion, pivot: centreOf(rect) }, ...above.moving]
      : above.moving;
    const open = (more: Partial<SheetPlan> = {}): SheetPlan => {
      const sheet = { id, name: owner, controls: [], clip, moving, ...more };
      sheets.push(sheet);
      return sheet;
    };
    if (widget.tint) open({ id: `${id}:tint`, tint: widget.tint, area: rect });

    const kept = widget.keptSheet && `${root.id}/${widget.keptSheet}`;
    const isUnhurried = widget.unhurried && ![...pressed].some((held) => isWithin(held, id));
    let sheet =
      widget.motion || widget.ownSheet || widget.unhurried || kept ? open({ kept, isUnhurried }) : above.sheet;
    // Ids within a kept sheet leave out its widget's own, so that its controls carry over too.
    const onSheet = sheet?.kept ? { ...placed, id: id.slice(sheet.id.length) } : placed;
    let parent = sheet === above.sheet ? above.parent : undefined;
    const pointer = pressed.has(id) ? 'pressed' : hovered === id ? 'hovered' : 'rest';
    const place = { name, parent, rect: { ...rect, y: rect.y + above.sink } };
    const controls = planControls(onSheet, place, { pointer, isFocused: focused === id });
    if (controls.some((control) => widget.motion ?? overlaps(inflated(control.rect, control.reach), clip))) {
      (sheet ??= open()).controls.push(...controls);
      if (widget.skin || widget.press) parent = boxIdOf(onSheet);
    }
    if (widget.sprites) open({ id: `${id}:sprites`, sprites: widget.sprites, area: rect });
    if (scroll && scroll.max > 0)
      [sheet, parent] = [open({ id: `${id}:scroll`, name: `${owner} list`, area: rect }), undefined];
    // What lies over sprites or a backdrop needs a sheet above them.
    else if (widget.sprites || widget.bleed) [sheet, parent] = [null, undefined];

    const sink = pointer === 'pressed' && widget.skin?.lip ? LIP_HEIGHT - 1 : above.sink;
    for (const child of placed.children) visit(child, { sheet, parent, owner, moving, sink });
    sheet?.controls.push(...planScrollBar(placed));
  }

  visit(root, { sheet: null, parent: undefined, owner: 'screen', moving: [], sink: 0 });
  return sheets.filter(({ controls, tint, sprites }) => controls.length > 0 || tint || sprites);
}
