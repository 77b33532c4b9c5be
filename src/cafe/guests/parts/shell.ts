import { smoothstep } from '../../../common/easing';
import type { Assembly } from '../../../modelling/Assembly';
import { HEAD_RADII } from '../rig';

/** The edges are in radians down from the crown; past π/2 the shell hangs rather than follows the head. */
export interface Shell {
  readonly front: number;
  readonly side: number;
  readonly back: number;
  /** In metres. */
  readonly thickness?: number;
  /** How deeply the edge is cut into locks, in radians. */
  readonly locks?: number;
  /** How far a parting lifts the fringe, in radians. */
  readonly parting?: number;
  /** How sharply the hanging part curves in: 1 follows the head. */
  readonly tuck?: number;
}

const SIDES = 32;
/** Each row's share of the way from the crown to the edge. */
const ROWS = [0, 0.2, 0.42, 0.64, 0.85, 1, 1];

/** Covers the head and leaves the face free: hair, a hood or a helmet. */
export function shell(
  s: Assembly,
  { front, side, back, thickness = 0.035, locks = 0, parting = 0, tuck = 1 }: Shell,
): void {
  s.surface(SIDES, ROWS.length + 1, (even, row, column) => {
    if (row === ROWS.length) return [0, -0.05, -0.05];
    // The columns crowd to the front, where the fringe needs them.
    const angle = even - 0.36 * Math.sin(even);
    const bearing = angle > Math.PI ? angle - 2 * Math.PI : angle;
    const away = Math.abs(bearing);
    const share = ROWS[row] as number;
    const notch = [0.12, 0, 0.3, 1][(column + 1) % 4] as number;
    const edge =
      front +
      (side - front) * smoothstep(0.78, 1.22, away) +
      (back - side) * smoothstep(1.5, 2.3, away) -
      parting * Math.max(0, 1 - Math.abs(bearing - 0.38) / 0.75);
    const down = edge * share - locks * notch * share ** 4;
    const past = Math.max(0, down - Math.PI / 2);
    const lift =
      row === ROWS.length - 1 ? -0.02 : thickness * (row === ROWS.length - 2 ? 0.7 : 1 - locks * notch * share * 1.6);
    const width = past > 0 ? Math.cos(past * tuck) + 0.05 * Math.min(1, past * 3) : Math.sin(down);
    const height = past > 0 ? -past * 0.92 : Math.cos(down);
    return [
      (HEAD_RADII[0] + lift) * width * Math.sin(angle),
      (HEAD_RADII[1] + lift) * height,
      (HEAD_RADII[2] + lift) * width * Math.cos(angle),
    ];
  });
}
