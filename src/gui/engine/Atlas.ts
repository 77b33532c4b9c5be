import type { Rect, Sprite } from '../kit/widget';

/** Clear pixels between sprites, so that filtering never picks up a neighbour. */
export const GUTTER = 2;
/** A texture is this many times as large as its first sprites, for those that come later. */
const ROOM = 2.5;

export interface Slot {
  readonly sprite: Sprite;
  /** In texture pixels. */
  readonly rect: Rect;
  /** Texture pixels to one of the sprite's units. */
  readonly density: number;
}

/** Where sprites lie on one texture. They are put on shelves as they come, and stay until the room runs out. */
export class Atlas {
  area: Rect = { x: 0, y: 0, width: 1, height: 1 };
  private readonly slots = new Map<string, Slot>();
  private shelf = { x: GUTTER, y: GUTTER, height: 0 };
  private density = 0;

  /** A slot is replaced when its sprite has to be painted again. */
  get filled(): Slot[] {
    return [...this.slots.values()];
  }

  slotOf({ id }: Sprite): Slot | undefined {
    return this.slots.get(id);
  }

  /**
   * @param density Device pixels to a sprite's unit.
   * @returns Whether the texture has to change.
   */
  hold(sprites: readonly Sprite[], density: number): boolean {
    if (density !== this.density) return this.repack(sprites, density);
    let changed = false;
    for (const sprite of sprites) {
      const slot = this.slots.get(sprite.id);
      if (slot && slot.sprite.version === sprite.version) continue;
      changed = true;
      if (slot) this.slots.set(sprite.id, { ...slot, sprite });
      else if (!this.shelve(sprite)) return this.repack(sprites, density);
    }
    return changed;
  }

  private measure(sprite: Sprite): { width: number; height: number; density: number } {
    const { box, mostPixels = Infinity } = sprite;
    const density = Math.min(this.density, mostPixels / box.width);
    // Rounding errors must not add a pixel.
    const pixels = (units: number): number => Math.max(1, Math.ceil(units * density - 1e-6));
    return { width: pixels(box.width), height: pixels(box.height), density };
  }

  /** @returns Whether it fitted. */
  private shelve(sprite: Sprite): boolean {
    const { width, height, density } = this.measure(sprite);
    if (this.shelf.x + width + GUTTER > this.area.width) {
      this.shelf = { x: GUTTER, y: this.shelf.y + this.shelf.height + GUTTER, height: 0 };
    }
    const { x, y } = this.shelf;
    this.slots.set(sprite.id, { sprite, rect: { x, y, width, height }, density });
    this.shelf = { x: x + width + GUTTER, y, height: Math.max(this.shelf.height, height) };
    return x + width + GUTTER <= this.area.width && y + height + GUTTER <= this.area.height;
  }

  /** Starts again with only these sprites. */
  private repack(sprites: readonly Sprite[], density: number): true {
    this.density = density;
    this.slots.clear();
    this.shelf = { x: GUTTER, y: GUTTER, height: 0 };
    const tallestFirst = [...new Map(sprites.map((sprite) => [sprite.id, sprite])).values()].sort(
      (a, b) => this.measure(b).height - this.measure(a).height,
    );
    const sizes = tallestFirst.map((sprite) => this.measure(sprite));
    // A lone sprite is one that keeps changing, and all of its texture is uploaded each time.
    const room = sizes.length > 1 ? ROOM : 0;
    const side = Math.ceil(Math.sqrt(room * sizes.reduce((sum, { width, height }) => sum + width * height, 0)));
    const width = Math.max(1, side, ...sizes.map((size) => size.width + 2 * GUTTER));
    this.area = { x: 0, y: 0, width, height: Infinity };
    for (const sprite of tallestFirst) this.shelve(sprite);
    this.area = { ...this.area, height: Math.max(side, this.shelf.y + this.shelf.height + GUTTER) };
    return true;
  }
}
