import { faded, mix } from '../../common/colors';
import type { SeasonTheme } from '../../content/seasons/theme';
import { Random } from '../../rules/Random';
import { column, FILL_PARENT } from '../kit/boxes';
import { picture } from '../kit/picture';
import type { Painter, Viewport, Widget } from '../kit/widget';
import { fillCircle } from '../puzzles/paints';
import { fallingParticles } from './fallingParticles';
import { fillGlow, verticalGradient } from './skyPaints';

export interface BackdropModel {
  readonly theme: SeasonTheme;
  /** The pack's picture, once it has loaded. */
  readonly image?: HTMLImageElement | undefined;
  /** From 0 to 1: how far up the map the view is. */
  readonly brightness?: number;
}

const PIXELS_PER_STAR = 7000;
const DAWN = '#5C63FF';
const IMAGE_ALPHA = 0.6;

const paintStars: Painter = (context, width, height) => {
  const random = Random.seeded('sky');
  for (let star = 0; star < (width * height) / PIXELS_PER_STAR; star++) {
    const [x, y] = [random.float(0, width), random.float() ** 1.5 * height * 0.85];
    if (star % 9 === 0) fillGlow(context, x, y, 8, '#FFFFFF', 0.25);
    fillCircle(context, x, y, random.float(0.5, 1.3), faded('#FFFFFF', random.float(0.15, 0.7)));
  }
};

function paintHills(context: CanvasRenderingContext2D, width: number, height: number, theme: SeasonTheme): void {
  const [night, , horizon] = theme.backgroundGradient;
  for (const ridge of [0, 1, 2]) {
    const top = height * (0.8 + ridge * 0.065);
    context.beginPath();
    context.moveTo(0, height);
    for (let x = 0; x < width + 8; x += 8) {
      context.lineTo(x, top + 22 * Math.sin(x / (150 - ridge * 18) + ridge * 2.4) + 9 * Math.sin(x / 61 + ridge));
    }
    context.lineTo(width + 8, height);
    context.fillStyle = mix(horizon, night, 0.18 + ridge * 0.2);
    context.fill();
  }
}

function skyPainter({ theme, image }: BackdropModel): Painter {
  return (context, width, height) => {
    context.fillStyle = verticalGradient(context, 0, height, theme.backgroundGradient);
    context.fillRect(0, 0, width, height);
    fillGlow(
      context,
      width / 2,
      -height * 0.15,
      Math.max(width, height) * 0.6,
      mix(theme.accentColor, '#8FA8FF', 0.6),
      0.2,
    );
    fillGlow(context, width / 2, height * 0.95, Math.max(width, height) * 0.5, theme.accentColor, 0.14);
    paintStars(context, width, height);
    paintHills(context, width, height, theme);
    if (!image) return;
    const cover = Math.max(width / image.width, height / image.height);
    context.globalAlpha = IMAGE_ALPHA;
    context.drawImage(
      image,
      (width - image.width * cover) / 2,
      (height - image.height * cover) / 2,
      image.width * cover,
      image.height * cover,
    );
  };
}

/** Behind the season card, the map and the puzzles. The sky is painted once; only the particles move. */
export function backdrop(viewport: Viewport, model: BackdropModel): Widget {
  const { theme, image, brightness = 0 } = model;
  const dawn = mix(DAWN, theme.accentColor, 0.35);
  return column({ passThrough: true }, [
    picture(JSON.stringify([theme, image?.src]), { key: 'sky', pin: FILL_PARENT, bleed: true }, skyPainter(model)),
    brightness > 0 && { key: 'dawn', pin: FILL_PARENT, bleed: true, tint: faded(dawn, brightness * 0.36) },
    fallingParticles(viewport, theme),
  ]);
}
