import type { MeasureText } from './TextSetter';

type FontOffset = Record<'ascent' | 'descent' | 'height', number>;

function textMetrics(): (text: string, font: string) => TextMetrics {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a 2D canvas.');
  return (text, font) => {
    context.font = font;
    return context.measureText(text);
  };
}

export function measureOnCanvas(): MeasureText {
  const metricsOf = textMetrics();
  return (text, font) => metricsOf(text, font).width;
}

/** In whole pixels, as a page would lay a line out. */
export function measureFontsOnCanvas(): (font: string) => FontOffset {
  const metricsOf = textMetrics();
  return (font) => {
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = metricsOf('H', font);
    const [ascent, descent] = [Math.round(fontBoundingBoxAscent), Math.round(fontBoundingBoxDescent)];
    return { ascent, descent, height: ascent + descent };
  };
}
