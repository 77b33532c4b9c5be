import type { IImage } from '@babylonjs/core/Engines/ICanvas';
import { Button } from '@babylonjs/gui/2D/controls/button';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { LinearGradient } from '@babylonjs/gui/2D/controls/gradient/LinearGradient';
import { Image } from '@babylonjs/gui/2D/controls/image';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../kit/widget';
import { COLORS } from '../theme';
import type { Footprint } from './damage';
import type { BoxStyle, ControlPlan, ImageStyle, TextBlockStyle } from './planControls';

const CLASSES = { Rectangle, Button, TextBlock, Image };
const TEXT_ALIGNMENT = {
  left: Control.HORIZONTAL_ALIGNMENT_LEFT,
  center: Control.HORIZONTAL_ALIGNMENT_CENTER,
  right: Control.HORIZONTAL_ALIGNMENT_RIGHT,
};
const BORDER_WIDTH = 1.5;

function gradientDown({ y, height }: Rect, colors: readonly string[]): LinearGradient {
  const gradient = new LinearGradient(0, y, 0, y + height);
  colors.forEach((color, index) => gradient.addColorStop(index / Math.max(1, colors.length - 1), color));
  return gradient;
}

function styleBox(control: Rectangle, style: BoxStyle, box: Rect, ratio: number): void {
  const { fill = '', radius = 0, border, borderWidth = BORDER_WIDTH, shadow, disabled = false } = style;
  const isFlat = typeof fill === 'string';
  control.background = isFlat ? fill : (fill[0] ?? '');
  control.backgroundGradient = isFlat ? null : gradientDown(box, fill);
  control.thickness = border ? borderWidth * ratio : 0;
  control.color = border ?? '';
  control.cornerRadius = Math.max(0, radius * ratio - control.thickness / 2);
  control.shadowColor = shadow?.color ?? '';
  control.shadowBlur = (shadow?.blur ?? 0) * ratio;
  // The shadow is cast by the fill, which ends in the middle of the border.
  control.shadowOffsetY = shadow ? shadow.drop * ratio + control.thickness / 2 : 0;
  control.disabledColor = control.background;
  control.isEnabled = !disabled;
}

/** The lines come broken already. Babylon spaces them by the font's own height, and centres them as if it did not. */
function styleText(control: TextBlock, { set, color, textAlign, outline }: TextBlockStyle, ratio: number): void {
  const size = set.size * ratio;
  control.text = set.lines.join('\n');
  control.fontFamily = set.family;
  control.fontSize = `${size}px`;
  control.color = color ?? COLORS.ink;
  control.textHorizontalAlignment = TEXT_ALIGNMENT[textAlign ?? 'left'];
  control.outlineColor = outline ?? '';
  control.outlineWidth = outline ? size / 4.5 : 0;
  if (set.lines.length < 2) return;
  const font = `${size}px ${set.family}`;
  const height = control.host.getScene()?.getEngine().getFontOffset(font).height ?? size;
  const spacing = set.lineHeight * ratio - height;
  control.lineSpacing = `${spacing}px`;
  control.heightInPixels -= spacing * (set.lines.length - 1);
}

function canvasOf(control: Image): HTMLCanvasElement | undefined {
  return control.domImage as unknown as HTMLCanvasElement | undefined;
}

/** Icons and illustrations are paths, which no control draws, so each is painted once on a canvas for an `Image`. */
function paintImage(control: Image, { paint }: ImageStyle, { width, height }: Rect, ratio: number): void {
  const canvas = canvasOf(control) ?? document.createElement('canvas');
  Object.assign(canvas, { width: Math.max(1, width), height: Math.max(1, height) });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.scale(ratio, ratio);
  paint(context, width / ratio, height / ratio);
  control.domImage = canvas as unknown as IImage;
}

export function createControl({ name, style }: ControlPlan): Control {
  const control = new CLASSES[style.type](name);
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  // Yoga has made room for everything, and badges and focus rings are meant to stick out.
  control.clipContent = control.clipChildren = false;
  // Safari counts a canvas against its limit until it is collected.
  if (control instanceof Image)
    control.onDisposeObservable.add(() => Object.assign(canvasOf(control) ?? {}, { width: 0 }));
  return control;
}

/**
 * Gives a control that is on its texture its size and style.
 * @param before How it was last styled.
 * @param ratio Texture pixels to a GUI pixel.
 */
export function styleControl(control: Control, now: Footprint, before: Footprint | undefined, ratio: number): void {
  const { box, look } = now;
  const { name, style } = now.plan;
  const isSame = look === before?.look && box.width === before.box.width && box.height === before.box.height;
  // A gradient is placed on the texture, not on its control.
  if (isSame && (box.y === before.box.y || !(control instanceof Rectangle))) return;
  control.name = name;
  control.widthInPixels = box.width;
  control.heightInPixels = box.height;
  if (style.type === 'TextBlock') styleText(control as TextBlock, style, ratio);
  else if (style.type === 'Image') paintImage(control as Image, style, box, ratio);
  else styleBox(control as Rectangle, style, box, ratio);
}
