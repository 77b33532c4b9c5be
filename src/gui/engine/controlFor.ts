import type { ICanvasRenderingContext } from '@babylonjs/core/Engines/ICanvas';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Painter } from '../kit/widget';
import { COLORS } from '../theme';
import type { Mark } from './planSheets';

const TEXT_ALIGNMENT = {
  left: Control.HORIZONTAL_ALIGNMENT_LEFT,
  center: Control.HORIZONTAL_ALIGNMENT_CENTER,
  right: Control.HORIZONTAL_ALIGNMENT_RIGHT,
};

export class PaintedControl extends Control {
  constructor(
    public paint: Painter,
    private readonly ratio: number,
  ) {
    super();
  }

  override _draw(target: ICanvasRenderingContext): void {
    const context = target as unknown as CanvasRenderingContext2D;
    const { left, top, width, height } = this._currentMeasure;
    context.save();
    context.translate(left, top);
    context.scale(this.ratio, this.ratio);
    this.paint(context, width / this.ratio, height / this.ratio);
    context.restore();
  }
}

class RoundOutlineText extends TextBlock {
  protected override _applyStates(context: ICanvasRenderingContext): void {
    super._applyStates(context);
    context.lineJoin = 'round';
  }
}

/** @param ratio Texture pixels to a GUI pixel. */
export function controlFor(mark: Mark, ratio: number): Control {
  let control: Control;
  if ('paint' in mark) control = new PaintedControl(mark.paint, ratio);
  else {
    const { color = COLORS.ink, textAlign = 'left', outline } = mark.style;
    const block = new RoundOutlineText(undefined, mark.line);
    block.fontFamily = mark.set.family;
    block.fontSize = `${mark.set.size * ratio}px`;
    block.color = color;
    block.textHorizontalAlignment = TEXT_ALIGNMENT[textAlign];
    if (outline) Object.assign(block, { outlineColor: outline, outlineWidth: (mark.set.size * ratio) / 4.5 });
    control = block;
  }
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.clipContent = mark.reach === 0;
  return control;
}
