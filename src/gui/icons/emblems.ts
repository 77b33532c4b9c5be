import type { Medal } from '../../rules/shift/medalFor';
import { COLORS } from '../theme';
import type { Drawing } from './drawing';

/** A green cup with a seedling growing out of it. */
export const LOGO: Drawing = [
  ['M23 18h2a3.4 3.4 0 0 1 0 6.8h-4', undefined, COLORS.green],
  ['M3.5 28h24q-1 2.6-4 2.6h-16q-3 0-4-2.6Z', COLORS.gold, '#B07C1C'],
  ['M6 16h19v2.4c0 5.6-3.2 9.4-6.6 9.4h-5.8C9.2 27.8 6 24 6 18.4Z', '#2F7A55', COLORS.green],
  ['M6 16a9.5 2.6 0 0 1 19 0a9.5 2.6 0 0 1-19 0Z', '#8A5A34', COLORS.green],
  ['M15.5 16q-.4-4 .8-7', undefined, COLORS.green],
  ['M16.2 9.5C15.5 4 19.5 1.2 25 1.6c.3 5.4-3.2 8.8-8.8 7.9Z', '#7DBB6A', COLORS.green],
  ['M15.5 11.6C15.6 7.2 12.2 5 7.6 5.4c0 4.4 3.2 7 7.9 6.2Z', '#A5D283', COLORS.green],
  ['M9.2 20.5q.6 3.2 2.8 4.6', undefined, '#9CD0A8'],
];

const METALS = {
  bronze: ['#D99A62', '#A8652F'],
  silver: ['#E4E9EE', '#94A1AD'],
  gold: ['#FAD65F', '#C8901A'],
} as const;

export function medalDrawing(medal: Medal['id'] | null): Drawing {
  const [face, edge] = medal ? METALS[medal] : ['#9CCB8C', COLORS.leaf];
  const star = 'M16 6.5l2 4.2l4.5.6l-3.3 3.1l.8 4.5l-4-2.2l-4 2.2l.8-4.5l-3.3-3.1l4.5-.6Z';
  return [
    ['M10 20l-4 9l4.5-.6l2.5 3l3-8ZM22 20l4 9l-4.5-.6l-2.5 3l-3-8Z', medal ? COLORS.red : COLORS.green, null],
    ['M16 1.5a11.7 11.7 0 1 0 .01 0Z', face, edge],
    ['M16 4.2a9 9 0 1 0 .01 0Z', undefined, edge],
    medal ? [star, COLORS.ivory, edge] : ['M10.8 13.4l1.8-1.7l2.3 2.3l4.6-4.9l1.8 1.7l-6.4 6.8Z', COLORS.ivory, edge],
  ];
}
