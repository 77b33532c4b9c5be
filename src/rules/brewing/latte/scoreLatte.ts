import { missingParts } from './missingParts';
import { circleOutline } from './marbling';
import { rasterize } from './rasterize';
import type { Patch } from './types';

const FINE = 120;
const COARSE = 24;
/** The picture may sit this many coarse cells off its template, each way, at no cost. */
const SLACK = 1;
/** Likeness that any blot has, and likeness that a steady hand reaches. They become scores of 0 and 100. */
const LIKENESS = { none: 0.25, full: 0.86 };
/** A picture with this share of the template's detail has it all, and one with none keeps half its score. */
const ENOUGH_DETAIL = 0.7;

/** Each missing eye, ear or petal multiplies the score by this. Blurred maps barely see one. */
const WITHOUT_PART = 0.8;
/** Milk this many coarse cells from where the template has it still covers that part. */
const COVER_PASSES = 2;
/** The share of the template left bare that costs nothing, and the share that costs half the score. */
const BARE = { free: 0.1, half: 0.3 };

type Field = Float32Array;

/** Blurred, so that a petal need not fall exactly on its twin. */
interface Features {
  readonly milk: Field;
  /** Where milk meets crema, one field for each way an edge can run: level, upright and the two diagonals. */
  readonly edges: readonly Field[];
  readonly area: number;
}

const { abs, floor, max, min, sqrt } = Math;
const newField = (): Field => new Float32Array(COARSE * COARSE);

function blurredAlong(field: Field, step: number): Field {
  const blurred = newField();
  for (let index = 0; index < field.length; index++) {
    // Reading past either end would be allowed, but makes the whole loop slow.
    const before = index >= step ? (field[index - step] ?? 0) : 0;
    const after = index + step < field.length ? (field[index + step] ?? 0) : 0;
    blurred[index] = (before + 2 * (field[index] ?? 0) + after) / 4;
  }
  return blurred;
}

function blur(field: Field, passes: number): Field {
  return passes === 0 ? field : blur(blurredAlong(blurredAlong(field, 1), COARSE), passes - 1);
}

function featuresOf(patches: readonly Patch[]): Features {
  const fine = rasterize(patches, FINE);
  const at = (index: number): number => fine[index] ?? 0;
  const [milk, level, upright, rising, falling] = [newField(), newField(), newField(), newField(), newField()];
  const ratio = FINE / COARSE;
  let area = 0;
  for (let index = FINE + 1; index < fine.length - FINE - 1; index++) {
    const cell = floor(index / FINE / ratio) * COARSE + floor((index % FINE) / ratio);
    milk[cell] = (milk[cell] ?? 0) + at(index);
    area += at(index) * (2 / FINE) ** 2;

    const down = at(index + FINE + 1) - at(index - FINE - 1);
    const up = at(index - FINE + 1) - at(index + FINE - 1);
    const x = abs(2 * (at(index + 1) - at(index - 1)) + down + up);
    const y = abs(2 * (at(index + FINE) - at(index - FINE)) + down - up);
    if (x === 0 && y === 0) continue;
    const straight = x > y ? upright : level;
    const diagonal = abs(down) > abs(up) ? rising : falling;
    straight[cell] = (straight[cell] ?? 0) + abs(x - y);
    diagonal[cell] = (diagonal[cell] ?? 0) + min(x, y);
  }
  return { milk: blur(milk, 1), edges: [level, upright, rising, falling].map((field) => blur(field, 3)), area };
}

/** How much weight two sets of fields share, and how much either has. */
function compare(made: readonly Field[], wanted: readonly Field[], shift: number): { shared: number; either: number } {
  let shared = 0;
  let either = 0;
  for (const [way, field] of wanted.entries()) {
    const others = made[way] ?? newField();
    for (let index = 0; index < field.length; index++) {
      const value = field[index] ?? 0;
      const other = index + shift >= 0 && index + shift < others.length ? (others[index + shift] ?? 0) : 0;
      shared += min(value, other);
      either += max(value, other);
    }
  }
  return { shared, either };
}

/** The edges that a plain round pool of the same size would not have, such as a heart's cleft and point. */
function detailOf({ edges, milk, area }: Features): Field[] {
  const total = milk.reduce((sum, value) => sum + value, 1e-9);
  const middle = (placeOf: (index: number) => number): number =>
    (2 * milk.reduce((sum, value, index) => sum + value * (placeOf(index) + 0.5), 0)) / total / COARSE - 1;
  const centre = { x: middle((index) => index % COARSE), y: middle((index) => floor(index / COARSE)) };
  const pool = featuresOf([{ tone: 'milk', outline: circleOutline(centre, area) }]);
  return edges.map((field, way) => field.map((value, index) => max(0, value - 1.5 * (pool.edges[way]?.[index] ?? 0))));
}

/** The share of the template's milk that has no milk anywhere near it. */
function bareShare(made: Features, wanted: Features): number {
  const near = blur(made.milk, COVER_PASSES);
  const someMilk = 0.15 * (FINE / COARSE) ** 2;
  const total = wanted.milk.reduce((sum, value) => sum + value, 0);
  return wanted.milk.reduce((sum, value, index) => sum + ((near[index] ?? 0) < someMilk ? value : 0), 0) / total;
}

function studyOf(patches: readonly Patch[]): readonly [Features, Field[]] {
  const features = featuresOf(patches);
  return [features, detailOf(features)];
}

/** From 0 to 100. It looks only at the finished surface, so the order and pace of the strokes do not matter. */
export type LatteScorer = (madePatches: readonly Patch[]) => number;

/** Does the template's half of the scoring ahead of time, so that the last pour is answered within a frame. */
export function scorerFor(wantedPatches: readonly Patch[]): LatteScorer {
  const [wanted, wantedDetail] = studyOf(wantedPatches);
  const allDetail = compare(wantedDetail, wantedDetail, 0).shared;
  return (madePatches) => {
    const [made, madeDetail] = studyOf(madePatches);
    let best = 0;
    for (let down = -SLACK; down <= SLACK; down++) {
      for (let across = -SLACK; across <= SLACK; across++) {
        const shift = down * COARSE + across;
        const [milk, edges] = [compare([made.milk], [wanted.milk], shift), compare(made.edges, wanted.edges, shift)];
        const likeness = sqrt((milk.shared / milk.either) * (edges.shared / edges.either));
        const detail = min(1, compare(madeDetail, wantedDetail, shift).shared / allDetail / ENOUGH_DETAIL);
        best = max(best, (min(1, (likeness - LIKENESS.none) / (LIKENESS.full - LIKENESS.none)) * (1 + detail)) / 2);
      }
    }
    const parts = WITHOUT_PART ** missingParts(madePatches, wantedPatches);
    const whole = 1 - min(1, max(0, bareShare(made, wanted) - BARE.free) / (BARE.half - BARE.free)) / 2;
    return Math.round(100 * best * parts * whole);
  };
}

export function scoreLatte(madePatches: readonly Patch[], wantedPatches: readonly Patch[]): number {
  return scorerFor(wantedPatches)(madePatches);
}
