import type { Container } from '@babylonjs/gui/2D/controls/container';
import type { Control } from '@babylonjs/gui/2D/controls/control';
import type { Rectangle } from '@babylonjs/gui/2D/controls/rectangle';
import type { Rect } from '../kit/widget';
import { createControl, styleControl } from './babylonControls';
import type { Footprint } from './damage';
import { overlaps } from './rects';

interface Branch {
  readonly control: Control;
  readonly footprint: Footprint;
  readonly parent: Branch | undefined;
  children: number;
}

/** The Babylon GUI controls of one texture, kept in step with their plans. */
export class ControlTree {
  private branches = new Map<string, Branch>();

  constructor(private readonly root: Container) {}

  /** @param footprints Parents first, in drawing order. @param ratio Texture pixels to a GUI pixel. */
  arrange(footprints: readonly Footprint[], ratio: number): void {
    const previous = this.branches;
    const top = { children: 0 };
    this.branches = new Map();
    for (const footprint of footprints) {
      const { plan, box } = footprint;
      const parent = this.branches.get(plan.parent ?? '');
      const holder = parent?.control as Rectangle | undefined;
      const container = holder ?? this.root;
      const old = previous.get(plan.id);
      const kept =
        old?.control.parent === container && old.footprint.plan.style.type === plan.style.type ? old : undefined;
      const control = kept?.control ?? createControl(plan);
      control.zIndex = (parent ?? top).children++;
      if (kept) previous.delete(plan.id);
      else container.addControl(control);
      // A rectangle's children begin inside its border.
      const inset = holder?.thickness ?? 0;
      control.leftInPixels = box.x - (parent?.footprint.box.x ?? 0) - inset;
      control.topInPixels = box.y - (parent?.footprint.box.y ?? 0) - inset;
      styleControl(control, footprint, kept?.footprint, ratio);
      this.branches.set(plan.id, { control, footprint, parent, children: 0 });
    }
    // Children first, since a container disposes of those that it still holds.
    for (const { control } of [...previous.values()].reverse()) control.dispose();
  }

  /** Leaves out of the next painting what has no part in this area. Without one, everything is painted. */
  paintOnly(area: Rect | null): void {
    const needed = new Set<Branch>();
    for (const branch of [...this.branches.values()].reverse()) {
      const isNeeded = !area || needed.has(branch) || overlaps(branch.footprint.covered, area);
      if (isNeeded && branch.parent) needed.add(branch.parent);
      branch.control.notRenderable = !isNeeded;
    }
  }
}
