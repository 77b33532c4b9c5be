import { cellAt, indexOfCell, linesOf } from '../board';
import type { MatchCells, Swap } from './types';

const SHORTEST_RUN = 3;
/** A run this long takes its whole row or column with it. */
const SWEEPING_RUN = 4;

/** The indices of the cells that clear. A negative kind is a cell not yet known, and matches nothing. */
export function findMatches(cells: MatchCells, size: number): number[] {
  const matched: number[] = [];
  for (const line of linesOf(size)) {
    let run = 0;
    let runKind = -1;
    for (let place = 0; place <= size; place++) {
      const kind = place < size ? (cells[line[place] ?? 0] ?? -1) : -1;
      if (kind >= 0 && kind === runKind) {
        run++;
        continue;
      }
      if (run >= SHORTEST_RUN) matched.push(...(run >= SWEEPING_RUN ? line : line.slice(place - run, place)));
      run = 1;
      runKind = kind;
    }
  }
  return matched.filter((index, place) => matched.indexOf(index) === place);
}

export function swapped(cells: MatchCells, size: number, { from, to }: Swap): MatchCells {
  const [a, b] = [indexOfCell(from, size), indexOfCell(to, size)];
  return cells.with(a, cells[b] ?? -1).with(b, cells[a] ?? -1);
}

/** Every swap of two neighbours that makes a match. */
export function matchingSwaps(cells: MatchCells, size: number): Swap[] {
  const swaps: Swap[] = [];
  const consider = (a: number, b: number): void => {
    if (cells[a] === cells[b]) return;
    const swap = { from: cellAt(a, size), to: cellAt(b, size) };
    if (findMatches(swapped(cells, size, swap), size).length > 0) swaps.push(swap);
  };
  for (let index = 0; index < cells.length; index++) {
    if ((index + 1) % size !== 0) consider(index, index + 1);
    if (index + size < cells.length) consider(index, index + size);
  }
  return swaps;
}

/** Closes the gaps that `cleared` leaves, and fills each column from above with `nextKind`. */
export function collapse(
  cells: MatchCells,
  size: number,
  cleared: readonly number[],
  nextKind: () => number,
): { cells: MatchCells; rowsFallen: number[] } {
  const next = [...cells];
  const rowsFallen = cells.map(() => 0);
  for (let column = 0; column < size; column++) {
    let source = size - 1;
    for (let row = size - 1; row >= 0; row--, source--) {
      while (source >= 0 && cleared.includes(source * size + column)) source--;
      next[row * size + column] = cells[source * size + column] ?? nextKind();
      rowsFallen[row * size + column] = row - source;
    }
  }
  return { cells: next, rowsFallen };
}
