import * as v from 'valibot';
import { ASIDE_KEY, DAMAGED_KEY, type TextStorage } from './storageKeys';

/** The oldest gives way. Damaged saves are not counted, and never give way. */
const MOST_SET_ASIDE = 10;

const REASONS = ['import', 'reset', 'restore', 'repair', 'backup', 'damaged'] as const;
export type AsideReason = (typeof REASONS)[number];

const entry = v.object({
  reason: v.picklist(REASONS),
  /** In ms since 1970. A damaged save has none. */
  at: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15))),
  text: v.string(),
});
export type AsideSave = v.InferOutput<typeof entry>;
const storedList = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(entry)), []);

const damagedKey = (copy: number): string => (copy === 1 ? DAMAGED_KEY : `${DAMAGED_KEY}:${copy}`);

/** The saves that were replaced, repaired or found damaged, each exactly as it was. */
export class SetAside {
  /** What storage has had no room for yet, newest first. */
  private waiting: readonly AsideSave[] = [];

  constructor(private readonly storage: TextStorage) {}

  /** Newest first. */
  get all(): AsideSave[] {
    try {
      const damaged = this.damaged().map((text): AsideSave => ({ reason: 'damaged', text }));
      return [...this.waiting, ...this.stored(), ...damaged.reverse()];
    } catch {
      return [...this.waiting];
    }
  }

  add(reason: AsideReason, text: string): void {
    this.waiting = [{ reason, at: Date.now(), text }, ...this.waiting.filter((kept) => kept.text !== text)];
    this.store();
  }

  remove(text: string): void {
    try {
      this.storage.setItem(ASIDE_KEY, JSON.stringify(this.stored().filter((kept) => kept.text !== text)));
    } catch {
      // It stays on the list, which does no harm.
    }
  }

  /** @returns Whether all is in storage, so that what it came from may be written over. */
  store(): boolean {
    try {
      for (const oldest of this.waiting.toReversed()) {
        if (oldest.reason === 'damaged') this.storeDamaged(oldest.text);
        else {
          const others = this.stored().filter(({ text }) => text !== oldest.text);
          this.storage.setItem(ASIDE_KEY, JSON.stringify([oldest, ...others].slice(0, MOST_SET_ASIDE)));
        }
        this.waiting = this.waiting.slice(0, -1);
      }
      return true;
    } catch {
      return false;
    }
  }

  private stored(): AsideSave[] {
    return v.parse(storedList, this.storage.getItem(ASIDE_KEY));
  }

  private damaged(): string[] {
    const texts: string[] = [];
    for (let text; (text = this.storage.getItem(damagedKey(texts.length + 1))) !== null;) texts.push(text);
    return texts;
  }

  private storeDamaged(text: string): void {
    const texts = this.damaged();
    if (!texts.includes(text)) this.storage.setItem(damagedKey(texts.length + 1), text);
  }
}
