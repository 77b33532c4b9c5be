import type { Cup } from '../../cafe/cup/Cup';
import { paintCrema, paintMilk, paintShade } from '../../gui/brewing/latte/paintLatte';
import type { LatteSurface } from '../../rules/brewing/latte/LatteSurface';
import { cupArt } from './showLatteArt';

/** Between pictures. From the least to the most it waits for a frame in which the panel has no new milk to paint. */
const WAIT_MS = { least: 100, most: 300 };

/** Shows a pour under way on the 3D cup, plainly but quickly. */
export class PourOnCup {
  private readonly crema = cupArt((context) => {
    paintCrema(context);
    paintShade(context);
  });
  private readonly canvas = cupArt(() => undefined);
  private revision = 0;
  private isBehind = false;
  private waitedMs = 0;

  constructor(private readonly cup: Cup) {
    cup.setArt(this.crema);
  }

  /** Call it after an undo, and as a press ends. */
  catchUp(): void {
    this.isBehind = true;
  }

  /** Call it on every frame. */
  follow(surface: LatteSurface, ms: number): void {
    const hasChanged = surface.revision !== this.revision;
    this.revision = surface.revision;
    this.isBehind ||= hasChanged;
    this.waitedMs = this.isBehind ? this.waitedMs + ms : 0;
    if (this.waitedMs < (hasChanged ? WAIT_MS.most : WAIT_MS.least)) return;
    this.isBehind = false;
    this.waitedMs = 0;
    const art = cupArt((context) => {
      paintMilk(context, surface.patches);
      context.resetTransform();
      context.globalCompositeOperation = 'destination-over';
      context.drawImage(this.crema, 0, 0);
    }, this.canvas);
    this.cup.setArt(art);
  }
}
