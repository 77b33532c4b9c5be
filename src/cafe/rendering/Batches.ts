import { Batch } from './Batch';
import { groupBy, type Piece } from './planBatches';

/** Keeps pieces of one key in one batch, whenever they come. */
export class Batches {
  private readonly byKey = new Map<string, Batch>();

  constructor(
    private readonly keyOf: (piece: Piece) => string,
    private readonly onCreated?: (batch: Batch) => void,
  ) {}

  get all(): Batch[] {
    return [...this.byKey.values()];
  }

  add(pieces: readonly Piece[]): void {
    for (const [first, ...others] of groupBy(pieces, this.keyOf)) {
      if (!first) continue;
      const known = this.byKey.get(this.keyOf(first));
      if (known) known.add([first, ...others]);
      else {
        const batch = new Batch([first, ...others]);
        this.byKey.set(this.keyOf(first), batch);
        this.onCreated?.(batch);
      }
    }
  }
}
