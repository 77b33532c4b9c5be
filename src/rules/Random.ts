import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** Plain JSON, so that it can live in a game's state and in the save. */
export type RandomState = readonly number[];

/** FNV-1a with a final avalanche: neighbouring seeds must not start with similar draws. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** A seeded stream of draws. Store `state` after drawing, and resume with `new Random(state)`. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(state: RandomState) {
    this.generator = xoroshiro128plusFromState(state);
  }

  /** The same parts always give the same stream, as in `Random.seeded(runSeed, 'weather', day)`. */
  static seeded(...parts: readonly (number | string)[]): Random {
    return new Random([0, 1, 2, 3].map((word) => hash(`${word}/${parts.join('/')}`)));
  }

  get state(): RandomState {
    return this.generator.getState();
  }

  /** Both ends are included. */
  int(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  /** From `min` up to, but never reaching, `max`. */
  float(min = 0, max = 1): number {
    return min + uniformFloat64(this.generator) * (max - min);
  }

  chance(probability: number): boolean {
    return this.float() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('Cannot pick from an empty list.');
    return items[this.int(0, items.length - 1)] as T;
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    const candidates = items.map((item) => ({ item, weight: weightOf(item) })).filter(({ weight }) => weight > 0);
    const last = candidates.at(-1);
    if (!last) throw new RangeError('Cannot pick when nothing has any weight.');
    const total = candidates.reduce((sum, { weight }) => sum + weight, 0);
    let roll = this.float(0, total);
    return (candidates.find(({ weight }) => (roll -= weight) < 0) ?? last).item;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let index = result.length - 1; index > 0; index--) {
      const other = this.int(0, index);
      [result[index], result[other]] = [result[other] as T, result[index] as T];
    }
    return result;
  }
}
