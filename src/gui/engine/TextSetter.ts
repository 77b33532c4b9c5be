import type { Widget } from '../kit/widget';
import { FONTS, LINE_HEIGHT, MIN_TEXT_SIZE } from '../theme';

export type TextSpec = NonNullable<Widget['text']>;
export type MeasureText = (text: string, font: string) => number;

export interface SetText {
  readonly lines: readonly string[];
  readonly size: number;
  readonly family: string;
  readonly lineHeight: number;
  readonly width: number;
}

const DEFAULT_SIZE = 15;
const MOST_REMEMBERED = 2000;

function remembered<Value>(memory: Map<string, Value>, key: string, workOut: () => Value): Value {
  let value = memory.get(key);
  if (value === undefined) {
    if (memory.size >= MOST_REMEMBERED) memory.clear();
    memory.set(key, (value = workOut()));
  }
  return value;
}

function wrap(words: readonly string[], maxWidth: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  let line = '';
  const append = (piece: string, joint: string): void => {
    if (line === '') line = piece;
    else if (widthOf(line + joint + piece) <= maxWidth) line += joint + piece;
    else {
      lines.push(line);
      line = piece;
    }
  };
  for (const word of words) {
    const pieces = widthOf(word) <= maxWidth ? [word] : [...word];
    pieces.forEach((piece, index) => append(piece, index === 0 ? ' ' : ''));
  }
  return [...lines, line];
}

/** For centred text: breaks between phrases if that takes no more lines, and else leaves no word alone on a line. */
function wrapEvenly(words: readonly string[], maxWidth: number, widthOf: (text: string) => number): string[] {
  let best = wrap(words, maxWidth, widthOf);
  const phrases = words.join(' ').split(/(?<=[·.!?]) /);
  const byPhrase = wrap(phrases, maxWidth, widthOf);
  if (phrases.every((phrase) => widthOf(phrase) <= maxWidth) && byPhrase.length <= best.length) return byPhrase;

  const longestWord = Math.max(...words.map(widthOf));
  for (let width = maxWidth * 0.94; best.length > 1 && width > longestWord; width *= 0.94) {
    const narrower = wrap(words, width, widthOf);
    if (narrower.length > best.length) break;
    best = narrower;
  }
  return best;
}

/** Breaks text into lines. Babylon's own wrapping runs only as it draws, too late for layout and the DOM mirror. */
export class TextSetter {
  private readonly widths = new Map<string, number>();
  private readonly settings = new Map<string, SetText>();

  constructor(private readonly measure: MeasureText) {}

  set(spec: TextSpec, availableWidth: number): SetText {
    const key = `${availableWidth} ${spec.size} ${spec.display} ${spec.fit} ${spec.textAlign} ${spec.value}`;
    return remembered(this.settings, key, () => this.breakUp(spec, availableWidth));
  }

  private breakUp(spec: TextSpec, availableWidth: number): SetText {
    // Yoga's floats are coarser than these, which must not push a word on to the next line.
    const maxWidth = availableWidth + 1;
    const family = spec.display ? FONTS.display : FONTS.body;
    const paragraphs = spec.value.split('\n');
    let size = Math.max(MIN_TEXT_SIZE, spec.size ?? DEFAULT_SIZE);
    const widthOf = (text: string): number => this.widthOf(text, `${size}px ${family}`);
    while (spec.fit && size > MIN_TEXT_SIZE && paragraphs.some((line) => widthOf(line) > maxWidth)) size--;
    const words = spec.value.split(/[ \n]/);
    const breaksAWord = (): boolean => widthOf(spec.value) > maxWidth && words.some((word) => widthOf(word) > maxWidth);
    while (size > MIN_TEXT_SIZE && breaksAWord()) size--;

    const breakLines = spec.textAlign === 'center' ? wrapEvenly : wrap;
    const lines = paragraphs.flatMap((line) =>
      widthOf(line) <= maxWidth ? line : breakLines(line.split(' '), maxWidth, widthOf),
    );
    const width = Math.ceil(Math.max(...lines.map(widthOf)));
    return { lines, size, family, lineHeight: Math.round(size * LINE_HEIGHT), width };
  }

  private widthOf(text: string, font: string): number {
    return remembered(this.widths, `${font}|${text}`, () => this.measure(text, font));
  }
}
