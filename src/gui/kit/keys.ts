import type { Cell } from '../../rules/puzzles/board';

export const CONFIRM_KEYS: readonly string[] = ['Space', 'Enter', 'NumpadEnter'];

const STEPS: readonly (readonly [readonly string[], Cell])[] = [
  [['ArrowLeft', 'KeyA'], { row: 0, column: -1 }],
  [['ArrowRight', 'KeyD'], { row: 0, column: 1 }],
  [['ArrowUp', 'KeyW'], { row: -1, column: 0 }],
  [['ArrowDown', 'KeyS'], { row: 1, column: 0 }],
];

/** One cell's step in the direction of an arrow key, or of W, A, S or D. */
export function stepOfKey(code: string): Cell | undefined {
  return STEPS.find(([codes]) => codes.includes(code))?.[1];
}
