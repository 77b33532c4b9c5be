import type { Pour } from '../../content/pours';
import type { RushIngredient } from '../../content/rush';
import type { Drawing } from './drawing';

const WHITE = '#FFFDF7';
const STEAM: Drawing[number] = ['M10 8q-2-2 0-3.5t0-3M15.5 8q-2-2 0-3.5t0-3M21 8q-2-2 0-3.5t0-3', undefined, '#E8764F'];

const cubes = (color: string): Drawing => [
  ['M15 3l11 2q2 .5 1.8 2.4l-2 10.6l-14.6-2.6l1.6-10.8q.4-1.8 2.2-1.6Z', color],
  ['M5 13.5l12-1.6q2-.2 2.3 1.8l1.7 12q.2 2-1.8 2.3l-12 1.6q-2 .2-2.3-1.8l-1.7-12q-.2-2 1.8-2.3Z', color],
  ['M7 21l-.5-4l4-.6M18 6.5l4.5.8', undefined, WHITE],
];

const drop = (color: string): Drawing => [
  ['M16 2.5C20 8 25.5 13.5 25.5 20a9.5 9.5 0 0 1-19 0C6.5 13.5 12 8 16 2.5Z', color],
  ['M10.5 20a5.5 5.5 0 0 0 4 5.3', undefined, WHITE],
];

const cup = (color: string): Drawing => [
  STEAM,
  ['M24 16h2a3.5 3.5 0 0 1 0 7h-4'],
  ['M3 27h25q-1 3-4 3H7q-3 0-4-3Z', '#E9DFC8'],
  ['M5.5 14h20v3c0 6-3.5 10-7 10h-6c-3.5 0-7-4-7-10Z', WHITE],
  ['M5.5 14a10 3.6 0 0 1 20 0a10 3.6 0 0 1-20 0Z', color],
];

export const RUSH_DRAWINGS: Readonly<Record<RushIngredient, Drawing>> = {
  ice: cubes('#BFE8F5'),
  water: drop('#6DBBEA'),
  hotWater: [
    STEAM,
    ['M23 15h3q3 0 3 4t-4.5 5'],
    ['M8 23L2 14h3l5 4Z', '#E8764F'],
    ['M11 13h10q2 0 2.5 2.5L25.5 27q.3 2.5-2 2.5h-15q-2.3 0-2-2.5l2-11.5q.5-2.5 2.5-2.5Z', '#E8764F'],
    ['M13 13q0-2.5 3-2.5t3 2.5Z', WHITE],
    ['M11.5 18l-1 7', undefined, WHITE],
  ],
  milk: [
    ['M11 2.5h10v3.5l4 6v16q0 1.5-1.5 1.5h-15Q7 29.5 7 28V12l4-6Z', WHITE],
    ['M7 17q4.5-3 9 0t9 0v7q-4.5 3-9 0t-9 0Z', '#6DBBEA'],
    ['M7 12h18M11 6h10'],
  ],
  steamedMilk: [
    STEAM,
    ['M23 16h5v7l-4 2'],
    ['M7 14q0-3.5 4-3q2.5-2 5-.5q3-1 4 1q3 0 3 2.5Z', WHITE],
    ['M3.5 14H23l1.5 13.5q0 2-2 2h-14q-2 0-2-2L7.5 19Z', '#C9D2D6'],
    ['M11 18.5l-.6 7.5', undefined, WHITE],
  ],
  espresso: cup('#7A4522'),
};

/** An icon for any other ingredient, from how it looks in the cup. */
export function pourDrawing({ form, colour: color, hot }: Pour): Drawing {
  switch (form) {
    case 'ice':
      return cubes(color);
    case 'syrup':
      return [
        ['M16 9V3.5h7v2'],
        ['M13 8.5h6V12q4.5 1.5 4.5 6v9.5q0 2-2 2h-11q-2 0-2-2V18q0-4.5 4.5-6Z', color],
        ['M11.5 19h9v6.5h-9Z', WHITE],
      ];
    case 'powder':
      return [
        ['M5.5 20Q11 8 16 8t10.5 12Z', color],
        ['M3 20h26q-1 9-9 9h-8q-8 0-9-9Z', WHITE],
        ['M8 7v.1M23 5v.1M27 11v.1M14 3v.1'],
      ];
    case 'foam':
      return [
        ['M9 27a6 6 0 0 1-1-12a7.5 7.5 0 0 1 14.5-1.5a6.8 6.8 0 0 1 .5 13.5Z', color],
        ['M26 4a2.5 2.5 0 1 0 .01 0ZM6 6a1.8 1.8 0 1 0 .01 0Z', color],
      ];
    case 'cream':
      return [
        ['M8 28q-5 0-4.5-4.5Q4 20 8 19q-1-6 5-7.5Q17 9 16 3q7 3 6 9q4 2 2.5 7q4 1 4 4.5T24 28Z', color],
        ['M8 19q8 4 16.5 0M13 11.5q4 3 9 .5'],
      ];
    case 'scoop':
      return [
        ['M9 17l7 13l7-13Z', '#E3B06B'],
        ['M8 14a8.3 9 0 1 1 16 0q3 4-2 4q-2 2-4 0q-2 2-4 0q-2 2-4 0q-5 0-2-4Z', color],
      ];
    case 'garnish':
      return [
        ['M16 3.5a12.5 12.5 0 1 0 .01 0Z', color],
        ['M16 7a9 9 0 1 0 .01 0ZM16 7v18M8.2 11.5l15.6 9M8.2 20.5l15.6-9', undefined, WHITE],
      ];
    default:
      return hot ? cup(color) : drop(color);
  }
}
