import type { Extra, GuestLook, Hair, Hat, Species } from '../../../content/looks';
import type { Widget } from '../../kit/widget';
import { oval, sticker, type Shape, type Sticker } from './sticker';

const INK = '#33251C';
const SHOULDERS = 'M5 31c0-9 22-9 22 0z';
const HEAD = oval(16, 17, 9, 8.5);
const FRINGE = 'M7 17C4 4 28 4 25 17c-1-3-2-4-3-5-4 1.5-9 1.5-12 0-1 1-2 2-3 5z';

const HAIR_BEHIND: Partial<Record<Hair, string>> = {
  curly: 'M8 22C2 21 2 14 5 12 3 6 10 3 12 5c2-3 7-3 9 0 4-2 9 3 6 7 3 3 3 9-3 10z',
  bob: 'M5 24C1 1 31 1 27 24z',
  long: 'M5 29C0 0 32 0 27 29z',
  ponytail: 'M22 9c9-3 9 12 4 15 1-6-1-9-4-10z',
  pigtails: oval(5, 19, 3.3, 5) + oval(27, 19, 3.3, 5),
  bun: oval(16, 6, 4.2),
  spiky: 'M7 14L5 6l5 2 2-6 4 4 4-4 2 6 5-2-2 8z',
  pompadour: oval(17, 7.5, 9, 4.5),
  mohawk: 'M13 11l1-9h4l1 9z',
  balding: oval(7, 15, 2.4, 3.5) + oval(25, 15, 2.4, 3.5),
};

const EARS: Partial<Record<Species, string>> = {
  elf: 'M8 15l-7-3 7 8zM24 15l7-3-7 8z',
  cat: 'M7 14V4l7 5zM25 14V4l-7 5z',
  dog: oval(6.5, 15, 3.3, 6) + oval(25.5, 15, 3.3, 6),
  bear: oval(8.5, 9.5, 3.6) + oval(23.5, 9.5, 3.6),
  rabbit: oval(12, 6.5, 2.5, 5.5) + oval(20, 6.5, 2.5, 5.5),
  frog: oval(10.5, 9.5, 3.8) + oval(21.5, 9.5, 3.8),
  robot: `M16 9V5${oval(16, 4, 1.8)}M4.5 14h23v6h-23z`,
  alien: `M12 10L9 5${oval(9, 4, 1.8)}M20 10l3-5${oval(23, 4, 1.8)}`,
};

const DOME = 'M7 12.5C7 2 25 2 25 12.5z';
const PEAKED = 'M7 12.5C7 2 25 2 25 10.5h4v2z';
const BRIMMED = 'M9 10c0-9 14-9 14 0 9 1 7 3.5-7 3.5S0 11 9 10z';
const COWL = 'M6 24C-1-3 33-3 26 24c0-17-20-17-20 0z';
const HATS: Readonly<Record<Hat, string>> = {
  cap: PEAKED,
  beanie: DOME + oval(16, 3.5, 1.8),
  beret: oval(17, 8.5, 10.5, 4),
  bucket: 'M10 4.5h12l2 6 3 3H5l3-3z',
  straw: BRIMMED,
  fedora: BRIMMED,
  topHat: 'M10 1.5h12V10h4v2.5H6V10h4z',
  gat: 'M12 2h8l1 8c12 1 10 3-5 3S-1 11 11 10z',
  cowboy: BRIMMED,
  peakedCap: 'M5 6c6-4 16-4 22 0l-3 4 1 3H7l1-3z',
  hardHat: PEAKED,
  chef: 'M9 12V8C2 5 9-1 13 3c2-3 5-3 7 0 4-3 10 3 3 5v4z',
  hood: COWL,
  headband: 'M7.5 11h17l.7 2.6H6.8z',
  headphones: `${oval(6.5, 17, 2.4, 4)}${oval(25.5, 17, 2.4, 4)}M6 13C7 2 25 2 26 13 23 5 9 5 6 13z`,
  ribbon: 'M21 8l-5-4v7zM21 8l6-3v7z',
  flower: oval(23, 9.5, 3.2),
  crown: 'M9 10.5L8 3l4.5 3L16 1.5 19.5 6 24 3l-1 7.5z',
  wizard: 'M3 12.5L10 10l8-9.5 4 9.5 7 2.5z',
  knight: COWL,
  pirate: 'M2 12c4-2 6-9 14-9s10 7 14 9z',
  spaceHelmet: COWL,
  horns: 'M9 12C5 9 5 5 6 3c1 3 4 5 6 6zM23 12c4-3 4-7 3-9-1 3-4 5-6 6z',
  halo: oval(16, 3.5, 6.5, 1.8),
};

function extraOf(extra: Extra, hair: string, accent: string): Sticker {
  const lenses = oval(12.3, 17.3, 3) + oval(19.7, 17.3, 3);
  const shapes: Partial<Record<Extra, Shape>> = {
    glasses: [lenses, INK, 0.8],
    sunglasses: [lenses, INK],
    monocle: [oval(19.7, 17.3, 3), '#B9821F', 1],
    eyepatch: [`${oval(19.7, 17.3, 2.6)}M9 12l16 7`, INK],
    moustache: ['M16 20c-3-1-4 1-5 2 3 1 4 0 5-1 1 1 2 2 5 1-1-1-2-3-5-2z', hair],
    beard: ['M8 20c3 4 13 4 16 0 0 10-16 10-16 0z', hair],
    longBeard: ['M8 20c3 4 13 4 16 0 0 7-5 9-8 11-3-2-8-4-8-11z', hair],
    scarf: ['M9 24c4 2 10 2 14 0v3c-4 2-10 2-14 0z', accent],
    tie: ['M15 26h2l1 5h-4z', accent],
    bowTie: ['M12 25.5l8 4v-4l-8 4z', accent],
  };
  return shapes[extra] ? [shapes[extra]] : [];
}

/** A flat head and shoulders from the same look as the guest in the café. */
export function portrait(look: GuestLook, size: number): Widget {
  const { skin, hair, hat, colours, face, species = 'human', extras = [] } = look;
  const hairColour = hair?.colour ?? '#E9E6E0';
  const hasFringe = hair && hair.style !== 'balding' && hair.style !== 'mohawk';
  const eyesShut = face.eyes === 'smiling' || face.eyes === 'sleepy';
  const curve = face.mouth === 'frown' ? -1.5 : face.mouth === 'flat' ? 0 : 2;
  const layers: readonly (readonly [string | false | undefined, string])[] = [
    [hair && HAIR_BEHIND[hair.style], hairColour],
    [SHOULDERS, colours.top],
    [EARS[species], skin],
    [HEAD, skin],
    [hasFringe && FRINGE, hairColour],
    [hat && HATS[hat.style], hat?.colour ?? INK],
  ];
  return sticker(
    [
      ...layers.flatMap(([path, colour]): Sticker => (path ? [[path, colour]] : [])),
      ['M10 20.3h.1M22 20.3h.1', '#F58B8B66', 3],
      eyesShut ? ['M11 17.5q1.3-1.2 2.6 0M18.4 17.5q1.3-1.2 2.6 0', INK, 1] : ['M12.3 17v.7M19.7 17v.7', INK, 2],
      [`M14.3 21.3q1.7 ${curve} 3.4 0`, INK, 0.9],
      ...extras.flatMap((extra) => extraOf(extra, hairColour, colours.accent)),
    ],
    size,
  );
}

export function silhouette(size: number): Widget {
  return sticker(
    [
      [SHOULDERS, '#A9B5A6'],
      [HEAD, '#A9B5A6'],
      ['M13.5 15c0-4 6-3.5 5 0-.5 1.5-2.5 1.5-2.5 3.5M16 21.5h.1', '#FFFFFF', 1.7],
    ],
    size,
    { faded: true },
  );
}
