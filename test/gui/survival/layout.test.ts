import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { create } from 'fontkit';
import { loadYoga } from 'yoga-layout/load';
import { MENU } from '../../../src/content/survival/menu';
import { LayoutEngine } from '../../../src/gui/engine/LayoutEngine';
import { metricsFor } from '../../../src/gui/engine/metricsFor';
import { TextSetter } from '../../../src/gui/engine/TextSetter';
import { campaignView, overlayView } from '../../../src/gui/survival/campaignView';
import { FONTS, MIN_TOUCH_SIZE } from '../../../src/gui/theme';
import { STAGES } from '../../../src/rules/survival/menuTypes';
import { PHASES } from '../../../src/rules/survival/types';
import { LANGUAGES } from '../../../src/text/language';
import { readLine } from '../../../src/text/survival/readLine';
import { ALL_LINES, EVERYTHING, Game } from '../../rules/survival/support';

const [body, displayLatin] = [
  'pretendard/dist/public/static/alternative/Pretendard-SemiBold.ttf',
  '@fontsource/fredoka/files/fredoka-latin-600-normal.woff',
].map((file) => create(readFileSync(`node_modules/${file}`)));

const ems = new Map<string, number>();

/** Korean headlines are measured in the body face, which is the wider. */
function measure(words: string, font: string) {
  const isDisplay = font.endsWith(FONTS.display);
  const emsOf = (character: string) => {
    const [key, point] = [`${isDisplay}${character}`, character.codePointAt(0)];
    if (!ems.has(key)) {
      const face = isDisplay && displayLatin.hasGlyphForCodePoint(point) ? displayLatin : body;
      ems.set(key, face.glyphForCodePoint(point).advanceWidth / face.unitsPerEm);
    }
    return ems.get(key)!;
  };
  return parseFloat(font) * [...words].reduce((sum, character) => sum + emsOf(character), 0);
}
const engine = new LayoutEngine(await loadYoga(), new TextSetter(measure));

function sticksOut({ x, y, width, height }, outer, scrolls) {
  const vertically = y < outer.y - 1 || y + height > outer.y + outer.height + 1;
  return x < outer.x - 1 || x + width > outer.x + outer.width + 1 || (vertically && !scrolls);
}

function faultsIn({ id, widget, rect, children, text, scroll }) {
  const isBroken = text && text.lines.join(' ') !== widget.text.value.replaceAll('\n', ' ');
  const isTooSmall = widget.press && Math.min(rect.width, rect.height) < MIN_TOUCH_SIZE;
  const inFlow = children.filter((child) => !child.widget.pin && !child.widget.scrolls);
  return [
    ...(isBroken ? [`a word is split: ${text.lines.join('|')}`] : []),
    ...(isTooSmall ? [`${widget.press.label} is too small`] : []),
    ...inFlow
      .filter((child) => sticksOut(child.rect, rect, scroll))
      .map((child) => `${child.id} sticks out of ${id.split('/').at(-1)}`),
    ...children.flatMap(faultsIn),
  ];
}

const RICH = { difficulty: 'hard', day: 28, cash: 12345, equipment: EVERYTHING, closings: Array(29).fill(12345) };
const legacy = {
  beans: 1234,
  perks: { piggyBank: 3, insurance: 1, supplier: 1 },
  recipes: MENU.content.recipes.map(({ id }) => id),
  customers: Object.fromEntries(MENU.content.customers.map(({ id }) => [id, { visits: 120, perfect: 100 }])),
  fastestWins: { easy: 20, normal: 25, hard: 29 },
};

/** Each screen at its fullest, as a run and where the player is looking. */
function moments(language) {
  const length = (order) => readLine(MENU.line(order)[language]).spoken.length;
  const longest = ALL_LINES.filter((order) => MENU.line(order).want.policy === 'exact').sort(
    (a, b) => length(b) - length(a),
  )[0];
  const atCounter = () => new Game({ ...RICH, phase: 'choosing', orders: Array(5).fill(longest) });
  const hinted = atCounter().play(
    'hint',
    'hint',
    ...['espresso', 'milk', 'foam', 'honey', 'ice'].map((ingredient) => ({ type: 'add', ingredient })),
  ).run;
  const spoilt = atCounter();
  spoilt.serve(['citrus', 'chai', 'oatMilk', 'caramel', 'nutmeg', 'ice', 'iceCream']);
  const best = Game.wanting('caramelMacchiato', RICH).pour(undefined, { kind: 'steam', grade: 'perfect', score: 99 });
  best.play(
    { type: 'drawArt', result: { kind: 'latteArt', grade: 'perfect', score: 99, rank: 'A' }, art: [] },
    'serve',
  );
  const away = PHASES.filter((phase) => !['choosing', 'result'].includes(phase));
  const overlays = ['book', 'collection', 'perks', 'pause', 'closeDown', 'reset', { replaceWith: 'easy' }];
  return [
    ...away.flatMap((phase) =>
      [RICH, { cash: 150 }].map((change) => [
        new Game({ ...change, phase, ending: 'bankrupt' }).run,
        { openingPage: 1 },
      ]),
    ),
    ...STAGES.flatMap((stage) => [
      [hinted, { stage, noted: 'caramelMacchiato' }],
      [Game.wanting('drip').run, { stage }],
    ]),
    ...overlays.map((overlay) => [hinted, { overlay }]),
    [null, { overlay: 'book' }],
    [hinted, { inLobby: true }],
    [new Game({ phase: 'shop' }).run, { shopTab: 'luck' }],
    [spoilt.run, {}],
    [best.run, {}],
  ];
}

const SIZES = [
  [360, 640],
  [400, 711],
  [800, 450],
  [1280, 720],
];

test.each(LANGUAGES.flatMap((language) => SIZES.map((size) => [language, ...size])))(
  'nothing clips or is too small to press in %s at %i × %i',
  (language, width, height) => {
    const metrics = metricsFor({ width, height, pixelRatio: 1, insets: { top: 0, right: 0, bottom: 0, left: 0 } });
    const viewport = { width, height, narrow: width < 640, short: height < 520, device: 'keyboard', language };
    const faults = moments(language).flatMap(([run, looking]) => {
      const browsing = {
        inLobby: false,
        overlay: null,
        stage: 'base',
        noted: null,
        shopTab: 'equipment',
        piecesBefore: 0,
        ...looking,
      };
      const view = (browsing.overlay ? overlayView : campaignView)(
        { viewport, legacy, browsing, skipsGames: true },
        run,
        null,
      );
      return faultsIn(engine.place(run?.phase ?? 'lobby', view, { ...metrics, scrollOffsets: new Map() }));
    });
    expect([...new Set(faults)]).toEqual([]);
  },
);
