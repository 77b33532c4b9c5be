import type { MeasureText } from './TextSetter';

export function measureOnCanvas(): MeasureText {
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a 2D canvas.');
  return (text, font) => {
    context.font = font;
    return context.measureText(text).width;
  };
}
