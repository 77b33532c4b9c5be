import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Atlas } from '../../src/gui/engine/Atlas';
import { quadOfStamp } from '../../src/gui/engine/quadOfStamp';
import { inflated, intersection, overlaps } from '../../src/gui/engine/rects';
import { stampsOf } from '../../src/gui/engine/stampsOf';
import { around } from '../../src/gui/kit/sprites';

const sprite = (id, across = 10, along = across, more = {}) => ({
  id,
  box: around(across, along),
  paint() {},
  ...more,
});

function quadsOf(stamp, { unit = 1, pixelRatio = 1 } = {}) {
  const stamps = stampsOf({ stamp, unit, isLive: false }, { x: 100, y: 50 });
  const atlas = new Atlas();
  atlas.hold(
    stamps.map((one) => one.sprite),
    unit * pixelRatio,
  );
  return { atlas, quads: stamps.map((one) => quadOfStamp(one, atlas, pixelRatio)) };
}

describe('an atlas', () => {
  test('has room for whatever each frame stamps, with clear pixels between', () => {
    const anySprite = fc
      .tuple(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 200 }))
      .map(([across, along]) => sprite(`${across} ${along}`, across, along));
    const anyFrame = fc.tuple(fc.array(anySprite, { maxLength: 8 }), fc.constantFrom(1, 1, 1, 2.625));
    fc.assert(
      fc.property(fc.array(anyFrame), (frames) => {
        const atlas = new Atlas();
        for (const [sprites, density] of frames) {
          atlas.hold(sprites, density);
          const widths = sprites.map((one) => atlas.slotOf(one)?.rect.width);
          expect(widths).toEqual(sprites.map(({ box }) => Math.ceil(box.width * density)));
          const rects = atlas.filled.map(({ rect }) => inflated(rect, 1));
          expect(rects.map((rect) => intersection(rect, atlas.area))).toEqual(rects);
          expect(rects.filter((rect, index) => rects.slice(0, index).some((other) => overlaps(rect, other)))).toEqual(
            [],
          );
        }
      }),
    );
  });

  test('changes only for a new sprite or version, and moves nothing for either', () => {
    const atlas = new Atlas();
    const [board, glass] = [sprite('board', 100), sprite('glass', 10, 10, { version: 1 })];
    expect(atlas.hold([board, glass], 2)).toBe(true);
    const places = atlas.filled.map(({ rect }) => rect);
    expect(atlas.hold([{ ...glass }, glass], 2)).toBe(false);
    expect(atlas.hold([{ ...glass, version: 2 }], 2)).toBe(true);
    expect(atlas.hold([sprite('star')], 2)).toBe(true);
    expect(atlas.filled.slice(0, 2).map(({ rect }) => rect)).toEqual(places);
    expect(atlas.hold([board], 2)).toBe(false);
  });

  test('paints a sprite no finer than it is worth', () => {
    const milk = sprite('milk', 1, 1, { mostPixels: 512 });
    const { atlas, quads } = quadsOf(({ stamp }) => stamp(milk), { unit: 150, pixelRatio: 3 });
    expect(atlas.slotOf(milk).rect.width).toBe(512);
    expect(quads[0].rect).toEqual(milk.box);
  });
});

describe('a stamp', () => {
  test('is placed within its scene and its groups', () => {
    const [turned, after] = stampsOf(
      {
        unit: 2,
        isLive: false,
        stamp({ stamp, within }) {
          within({ x: 10, rotation: Math.PI / 2, alpha: 0.5 }, () => stamp(sprite('a'), { x: 5, alpha: 0.5 }));
          stamp(sprite('a'), { y: 1, alpha: 4 });
        },
      },
      { x: 100, y: 50 },
    );
    expect(turned.transform).toEqual({ x: 120, y: 60, cos: expect.closeTo(0), sin: 2, alpha: 0.25 });
    expect(after.transform).toEqual({ x: 100, y: 52, cos: 2, sin: 0, alpha: 1 });
  });

  test('lies on whole device pixels at its own size, and moves freely at any other', () => {
    const { quads } = quadsOf(({ stamp }) => [1, 1.1].forEach((scale) => stamp(sprite('a'), { x: 0.4, scale })), {
      pixelRatio: 2,
    });
    expect(quads.map(({ transform }) => transform.x)).toEqual([100.5, 100.4]);
  });

  test('can be cropped, and is left out when nothing of it would show', () => {
    const lowerHalf = { x: -50, y: 0, width: 100, height: 50 };
    const { quads } = quadsOf(({ stamp }) => {
      for (const style of [{}, { crop: lowerHalf }, { crop: { ...lowerHalf, y: 10 } }, { alpha: 0 }])
        stamp(sprite('a'), style);
    });
    const [whole, half, ...unseen] = quads;
    expect(half.rect).toEqual({ x: -10, y: 0, width: 20, height: 10 });
    expect(half.uv).toEqual({
      ...whole.uv,
      y: expect.closeTo(whole.uv.y + whole.uv.height / 2),
      height: whole.uv.height / 2,
    });
    expect(unseen).toEqual([null, null]);
  });
});
