export interface Clue {
  readonly words: string;
  readonly meaning: string;
}

const CLUE = /\[([^[\]|]+)\|([^[\]|]+)\]/g;

/** Takes the `[words|meaning]` marks out of an order line. */
export function readLine(marked: string): { spoken: string; clues: Clue[] } {
  return {
    spoken: marked.replaceAll(CLUE, '$1'),
    clues: [...marked.matchAll(CLUE)].map(([, words = '', meaning = '']) => ({ words, meaning })),
  };
}
