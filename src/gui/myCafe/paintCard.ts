import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { paintDrawing } from '../icons/drawing';
import { LOGO } from '../icons/emblems';
import type { Painter } from '../kit/widget';
import { COLORS, FONTS } from '../theme';

export interface CardContent {
  readonly cafeName: string;
  /** A photo has neither this nor the next two. */
  readonly headline?: string;
  readonly lines?: readonly string[];
  /** How far down the room its subject is, as a share. A tall view is cropped round it. */
  readonly subjectY?: number;
  /** Each paints a square. */
  readonly emblems?: readonly Painter[];
}

const [LONG_SIDE, MARGIN, FOOT, EMBLEM] = [1080, 40, 120, 240];

function write(pen: CanvasRenderingContext2D, words: string, y: number, font: string, color: string, inset = 0): void {
  Object.assign(pen, { font, fillStyle: color, textAlign: 'center', textBaseline: 'middle' });
  pen.fillText(words, (pen.canvas.width + inset) / 2, y, pen.canvas.width - 2 * MARGIN - inset);
}

function wrapped(pen: CanvasRenderingContext2D, line: string): string[] {
  return line.split(' ').reduce<string[]>((rows, word) => {
    const longer = `${rows.at(-1)} ${word}`;
    return rows.length > 0 && pen.measureText(longer).width < LONG_SIDE - 4 * MARGIN
      ? rows.with(-1, longer)
      : [...rows, word];
  }, []);
}

/** The room in an ivory frame that bears the café's name, with a result under it if there is one. */
export function paintCard(
  room: HTMLCanvasElement,
  { cafeName, headline, lines = [], emblems = [], subjectY = 0.5 }: CardContent,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const bodyFont = `38px ${FONTS.body}`;
  pen.font = bodyFont;
  const rows = lines.flatMap((line) => wrapped(pen, line));
  const aspect = headline === undefined ? Clamp(room.width / room.height, 0.75, 16 / 9) : 1.6;
  const view = { width: LONG_SIDE - 2 * MARGIN, height: Math.round((LONG_SIDE - 2 * MARGIN) / aspect) };
  const bottom = MARGIN + view.height;
  Object.assign(canvas, {
    width: LONG_SIDE,
    height: bottom + FOOT + (headline === undefined ? 0 : 220 + rows.length * 54),
  });
  pen.fillStyle = COLORS.ivory;
  pen.fillRect(0, 0, canvas.width, canvas.height);

  const cover = Math.max(view.width / room.width, view.height / room.height);
  pen.save();
  pen.roundRect(MARGIN, MARGIN, view.width, view.height, 28);
  pen.clip();
  pen.drawImage(
    room,
    (LONG_SIDE - room.width * cover) / 2,
    MARGIN + Clamp(view.height / 2 - room.height * cover * subjectY, view.height - room.height * cover, 0),
    room.width * cover,
    room.height * cover,
  );
  pen.restore();

  emblems.forEach((paint, index) => {
    pen.save();
    pen.translate(LONG_SIDE / 2 + (index - (emblems.length - 1) / 2) * (EMBLEM + 20), bottom - 30);
    pen.beginPath();
    pen.arc(0, 0, EMBLEM / 2, 0, 2 * Math.PI);
    pen.fillStyle = COLORS.ivory;
    pen.fill();
    pen.translate(-0.38 * EMBLEM, -0.38 * EMBLEM);
    paint(pen, 0.76 * EMBLEM, 0.76 * EMBLEM);
    pen.restore();
  });
  if (headline !== undefined) write(pen, headline, bottom + 145, `92px ${FONTS.display}`, COLORS.green);
  rows.forEach((line, index) => write(pen, line, bottom + 232 + index * 54, bodyFont, COLORS.ink));

  const signature = canvas.height - FOOT / 2;
  write(pen, cafeName, signature, `52px ${FONTS.display}`, COLORS.green, 84);
  pen.translate(Math.max(MARGIN, (LONG_SIDE - pen.measureText(cafeName).width) / 2 - 42), signature - 38);
  paintDrawing(pen, LOGO, 72);
  return canvas;
}
