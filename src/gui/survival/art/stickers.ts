import type { EquipmentId } from '../../../content/equipmentIds';
import type { IngredientId } from '../../../content/survival/ingredients';
import type { LuckId } from '../../../rules/survival/shop';
import type { Ending } from '../../../rules/survival/types';
import type { Weather } from '../../../rules/weather';
import { oval, ring, type Shape, type Sticker } from './sticker';

const CHINA = '#FFFDF7';
const GLASS = '#E4F3F4';

function carton(colour: string, mark: Shape): Sticker {
  return [
    ['M12 3h9v3l3 5v18H8V11l4-5z', CHINA],
    ['M12 3h9v3h-9z', colour],
    ['M8 15h16v10H8z', colour],
    ['M8 11h16', '#4A3526', 1],
    mark,
  ];
}

function pitcher(metal: string): Sticker {
  return [
    ['M22 15h6v9h-5v-2.5h2.5v-4H22z', metal],
    ['M4 11h18l2 16a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2l1-11z', metal],
    ['M6 11c2-3 13-3 16 0z', CHINA],
    ['M11.5 17l-.5 8', '#FFFFFF', 1.6],
    ['M12 6c-2-2 2-2 0-4M17 6c-2-2 2-2 0-4', '#8FA5A8', 1.3],
  ];
}

function bean(colour: string, crease: string): Sticker {
  return [
    ['M24 5c5 4 4 12-1 18S11 30 7 26 4 14 9 9s11-7 15-4z', colour],
    ['M23 6c0 8-13 9-14 19', crease, 2],
    ['M9 14c1-2 3-4 5-5', '#FFFFFF99', 1.6],
  ];
}

function cube(x: number, y: number, size: number, colours: readonly [string, string, string]): Sticker {
  const rise = size / 2;
  return [
    [`M${x} ${y}l${size} ${-rise}l${-size} ${-rise}l${-size} ${rise}z`, colours[0]],
    [`M${x} ${y}l${-size} ${-rise}v${size * 1.1}l${size} ${rise}z`, colours[1]],
    [`M${x} ${y}l${size} ${-rise}v${size * 1.1}l${-size} ${rise}z`, colours[2]],
  ];
}

const SUGAR = ['#FFFFFF', '#FBF5E8', '#E9DFC9'] as const;

export const INGREDIENT_STICKERS: Readonly<Record<IngredientId, Sticker>> = {
  espresso: [
    [oval(16, 25, 13, 3.5), CHINA],
    ['M23 15c6-2 6 6-1 6', '#4A3526', 1.8],
    ['M8 13h16v3c0 12-16 12-16 0z', CHINA],
    [oval(16, 13, 8, 2.8), '#8A4B1F'],
    ['M16 8c-2-2 2-3 0-5', '#8FA5A8', 1.3],
  ],
  americano: [
    ['M23 11h2a5 5 0 0 1 0 11h-2v-3h2a2.2 2.2 0 0 0 0-5h-2z', '#4F8F5B'],
    ['M5 7h19v17a5 5 0 0 1-5 5h-9a5 5 0 0 1-5-5z', '#4F8F5B'],
    [oval(14.5, 7, 9.5, 3.2), '#40230F'],
    ['M8.5 14v9', '#FFFFFF88', 1.6],
  ],
  drip: [
    ['M12 15h8l5 11c0 2-1 3-3 3H10c-2 0-3-1-3-3z', GLASS],
    ['M8.5 23h15l1.5 3c0 2-1 3-3 3H10c-2 0-3-1-3-3z', '#7A4220'],
    ['M7 2.5h18L23 6H9z', CHINA],
    ['M6 5h20l-7 9h-6z', '#E2704F'],
    ['M9 14h14v1.8H9z', '#E2704F'],
    ['M16 18v2', '#7A4220', 1.8],
  ],
  coldBrew: [
    ['M13 5h6v4c4 2 5 3 5 6v12a2 2 0 0 1-2 2H10a2 2 0 0 1-2-2V15c0-3 1-4 5-6z', '#45270F'],
    ['M12.5 2h7v4h-7z', '#D9B27A'],
    ['M8 16h16v9H8z', '#9AD7E8'],
    ['M16 18v5M13.8 19.2l4.4 2.6M18.2 19.2l-4.4 2.6', '#FFFFFF', 1.1],
  ],
  citrus: [
    [oval(16, 16, 13), '#F9B824'],
    [oval(16, 16, 10.3), '#FFE26A'],
    [ring(8, [16, 16], 9, (x, y) => `M16 16L${x} ${y}`).join(''), '#FFFBE6', 1.4],
  ],
  earlGrey: [
    ['M13 9c0-8 12-8 12 2', '#4A3526', 1],
    ['M9 9h8l4 5v15H5V14z', '#FBF1DC'],
    ['M7.5 20c4-2 7 1 11-1v7.5h-11z', '#B85C22'],
    ['M22 11h7v8h-7z', '#8E79C4'],
  ],
  greenTea: [
    ['M27 4C13 3 4 11 8 24 21 28 29 18 27 4z', '#7DB548'],
    ['M4 29L22 9M12 20l-1-7M16 16l6 1', '#3C6B2A', 1.3],
  ],
  chai: [
    ['M6 10h20l-3.5 17c-.5 2-12.5 2-13 0z', '#C8643A'],
    [oval(16, 10, 10, 3.3), '#DBAA72'],
    ['M9 18l2.3 3 2.4-3 2.3 3 2.3-3 2.4 3 2.3-3', '#FFE9C4', 1.3],
    ['M13 5c-1-1 1-2 0-3M19 5c-1-1 1-2 0-3', '#8FA5A8', 1.3],
  ],
  chocolate: [
    ['M8 3h16v20H8z', '#6E3B20'],
    ['M16 3v14M8 9h16M8 15h16', '#3D1E0E', 1.1],
    ['M7 19l18-4v14H7z', '#D2453A'],
    ['M7 19l18-4v3L7 22z', '#F3DFA6'],
  ],
  milk: carton('#6DB4E4', ['M16 16.5c4 5 2 7 0 7s-4-2 0-7z', CHINA]),
  steamedMilk: pitcher('#C9D3D6'),
  foam: [
    [oval(11, 19, 7.5), CHINA],
    [oval(22, 21, 6.5), CHINA],
    [oval(17, 14, 6.5), CHINA],
    [oval(26, 8, 2.8), GLASS],
    [oval(7, 7, 2), GLASS],
    ['M14 13c0-2 2-3 3-3M7 19c0-1 1-3 2-3', '#BBD9DE', 1.3],
  ],
  oatMilk: carton('#D8B064', ['M16 24v-7M16 22l-3-2M16 22l3-2M16 19.5l-2.5-2M16 19.5l2.5-2', '#6B4A1A', 1.2]),
  sugar: [...cube(20, 10, 7.5, SUGAR), ...cube(12, 19.5, 8, SUGAR)],
  honey: [
    ['M10 9h12c7 5 7 20-2 20h-8C3 29 3 14 10 9z', '#F5B02A'],
    ['M8 4h16v5H8z', '#D2453A'],
    ['M16 14.5l4 2.3v4.6l-4 2.3-4-2.3v-4.6z', '#FFF0BE'],
  ],
  vanilla: [
    ['M3 27C14 27 25 17 29 4', '#4A2C18', 2.6],
    ...ring(5, [14, 15], 6.5, (x, y) => oval(x, y, 4.6)).map((path): Shape => [path, '#FFF4CC']),
    [oval(14, 15, 3), '#F2C14E'],
  ],
  caramel: [
    ['M15 2h2l1.5 7h-5z', CHINA],
    ['M9 15c0-3 2-4 4-4h6c2 0 4 1 4 4v12a2 2 0 0 1-2 2H11a2 2 0 0 1-2-2z', '#C9781F'],
    ['M12 8h8v3.5h-8z', CHINA],
    ['M12 21l2-3 2 5 2-5 2 3', '#FFE2A8', 1.4],
  ],
  cinnamon: [
    ['M3 21L21 3l4 4L7 25z', '#A9561F'],
    ['M8 25L25 8l4 4-17 17z', '#C46E2E'],
    [oval(5, 23, 2.9), '#E2A066'],
    [oval(10, 27, 2.9), '#E2A066'],
    ['M13 11l8 9', '#F6E3B4', 2.2],
  ],
  cocoa: [
    ['M6 18c3-4 6-12 10-12s7 8 10 12z', '#74432A'],
    ['M3 18h26c0 7-5 10-13 10S3 25 3 18z', '#8CCBC4'],
    ['M14 11h.1M18 14h.1M12 15h.1', '#C79A78', 1.5],
  ],
  nutmeg: [
    [oval(12, 14, 8.5, 10.5), '#9A7048'],
    ['M9 6c-3 5-3 10-1 15M13 5c-1 6-1 12 0 17', '#6B4728', 1],
    [oval(22, 22, 7.5, 7), '#E3C391'],
    [ring(7, [22, 22], 4.6, (x, y) => `M22 22L${x} ${y}`).join(''), '#96602F', 1.1],
  ],
  ice: [...cube(16, 15, 12, ['#EAFAFF', '#B5E4F5', '#86CBEA']), ['M7 15v5M14 7l3-1.5', '#FFFFFF', 1.6]],
  whippedCream: [
    ['M8 19h16c7 1 7 9 0 9H8c-7 0-7-8 0-9z', CHINA],
    ['M11 12h10c6 1 6 8 0 9H11c-6-1-6-8 0-9z', CHINA],
    ['M15 3c6 2 10 10 3 11h-4c-7-2 3-6 1-11z', CHINA],
    ['M7 24.5c5 2 13 2 18 0', '#EADDBF', 1.3],
  ],
  lemonTwist: [
    ['M7 5c18-4 20 6 9 8S4 22 16 21s12 7 2 8', '#4A3526', 5.6],
    ['M7 5c18-4 20 6 9 8S4 22 16 21s12 7 2 8', '#FFD92E', 3.6],
  ],
  iceCream: [
    ['M9 16h14l-7 14z', '#E2AC5E'],
    ['M12 19l6 5M20 19l-6 5', '#A8722C', 1],
    ['M8 13C6 0 26 0 24 13c3 4-3 6-4 4-2 2-6 2-8 0-1 2-7 0-4-4z', '#FFF0C8'],
  ],
};

export const PIECE_STICKERS: Readonly<Record<EquipmentId, Sticker>> = {
  milkShelf: INGREDIENT_STICKERS.milk,
  iceMaker: INGREDIENT_STICKERS.ice,
  sweetenerJars: INGREDIENT_STICKERS.honey,
  spiceRack: INGREDIENT_STICKERS.cinnamon,
  mochaSet: INGREDIENT_STICKERS.cocoa,
  syrupPumps: INGREDIENT_STICKERS.caramel,
  steamWand: INGREDIENT_STICKERS.steamedMilk,
  teaSet: INGREDIENT_STICKERS.earlGrey,
  citrusPress: INGREDIENT_STICKERS.citrus,
  blender: [
    ['M23 8h4v8h-5', '#4A3526', 1.6],
    ['M8 5h16l-3 16H11z', GLASS],
    ['M9.2 11c5-3 8 3 13.6 0L21 21H11z', '#F2A2B8'],
    ['M8 2.5h16V5H8z', '#4F8F5B'],
    ['M10 21h12l2 8H8z', '#4F8F5B'],
    [oval(16, 25, 1.8), CHINA],
  ],
  premiumSteamer: pitcher('#F2C14E'),
  roaster: bean('#7A4220', '#3A1D0B'),
};

export const GOLDEN_BEAN = bean('#F2BC3C', '#A8701A');

export const LUCK_STICKERS: Readonly<Record<LuckId, Sticker>> = {
  clover: [
    ['M16 15c0 6 1 11 6 14', '#3C6B2A', 1.8],
    ...[oval(11, 9, 5.5), oval(21, 9, 5.5), oval(11, 19, 5.5), oval(21, 19, 5.5)].map((path): Shape => [
      path,
      '#62B35A',
    ]),
  ],
  rabbitFoot: [
    [oval(16, 27, 3.2), '#F2C14E'],
    ['M6 13C2 6 9 2 12 6c1-5 7-5 8 0 3-4 10 0 6 7 1 7-4 12-10 12S5 20 6 13z', CHINA],
    ['M16 13c5 2 7 8 0 8s-5-6 0-8z', '#F7B3C2'],
    ['M9.5 9.5v1M16 6.5v1.5M22.5 9.5v1', '#F096AC', 3],
  ],
  coin: [
    [oval(16, 16, 13), '#F2BC3C'],
    [oval(16, 16, 9.5), '#FAD86E'],
    ['M13 13h6v6h-6z', '#B9821F'],
  ],
  starCharm: [
    ['M16 8c-7-7 7-7 0 0', '#D2453A', 1.4],
    ['M16 6l3.7 7.6 8.3 1.2-6 5.8 1.4 8.4-7.4-4-7.4 4 1.4-8.4-6-5.8 8.3-1.2z', '#FAD04E'],
  ],
};

export const WEATHER_STICKERS: Readonly<Record<Weather, Sticker>> = {
  sunny: [
    [ring(8, [16, 16], 13.5, (x, y) => `M${x} ${y}L${(x * 4 + 16) / 5} ${(y * 4 + 16) / 5}`).join(''), '#F0A020', 2.2],
    [oval(16, 16, 7.8), '#FFD04A'],
  ],
  rain: [
    ['M10 23l-1.5 5M17 23l-1.5 5M24 23l-1.5 5', '#4C9BDC', 2.2],
    ['M9 20C1 20 1 10 9 10c2-9 14-8 15 0 8 1 7 10 0 10z', '#C9D8E4'],
  ],
  cold: [
    [ring(6, [16, 16], 13, (x, y) => `M16 16L${x} ${y}`).join(''), '#58AEDD', 2.2],
    [ring(6, [16, 16], 9, (x, y) => oval(x, y, 1.5)).join(''), '#58AEDD', 2],
    [oval(16, 16, 3.4), '#EAFAFF'],
  ],
};

export const ENDING_STICKERS: Readonly<Record<Ending, Sticker>> = {
  bankrupt: [
    [oval(20, 26, 11, 3.2), '#7A4220'],
    ['M9 10c0-7 9-7 8 0', '#4A3526', 1.8],
    ['M21 9H9c-8 0-8 16 0 16h12z', '#4F8F5B'],
    [oval(21, 17, 3.2, 8), '#2F6340'],
    ['M12 9l2 5-3 3 3 4', '#4A3526', 1],
  ],
  defaulted: [
    ['M14.5 20h3v10h-3z', '#C9D3D6'],
    ['M8 2h16a3 3 0 0 1 3 3v14a3 3 0 0 1-3 3H8a3 3 0 0 1-3-3V5a3 3 0 0 1 3-3z', '#3E7FC9'],
    ['M13 18V6.5h4c5 0 5 7 0 7h-4', '#FFFFFF', 2.6],
  ],
  retired: WEATHER_STICKERS.sunny,
  abandoned: INGREDIENT_STICKERS.milk,
};
