import { Color3 } from '@babylonjs/core/Maths/math.color';
import type { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Lamp } from './lampOf';

/** In metres. A larger café gets larger cells. */
const CELL = 0.3;
const MOST_CELLS = 64;

/** Light from many lamps nears full strength, and never passes it. */
function saturated(light: number): number {
  return light > 0 ? light / Math.sqrt(1 + light * light) : 0;
}

/**
 * All lamplight, summed on a grid over the café, so that a pixel costs one lookup however many lamps there are. Light
 * adds up, so a lamp is moved by taking it out and putting it in again. The outermost cells stay dark.
 */
export class LampGrid {
  readonly counts: readonly [x: number, y: number, z: number];
  /** Of a cell, in metres. */
  readonly cell: number;
  /** RGBA bytes, x fastest, as of the last `bake`. */
  readonly texels: Uint8Array;
  private readonly switched: Float32Array;
  private readonly alwaysOn: Float32Array;
  /** The layers along z that have been stamped since the last bake, and the level of that bake. */
  private readonly stamped = new Set<number>();
  private level = 0;

  /** @param origin The middle of the first cell. */
  constructor(
    readonly origin: Vector3,
    size: Vector3,
  ) {
    const cell = (this.cell = Math.max(CELL, ...size.asArray().map((side) => side / (MOST_CELLS - 1))));
    const count = (side: number): number => Math.ceil(side / cell) + 1;
    this.counts = [count(size.x), count(size.y), count(size.z)];
    this.texels = new Uint8Array(4 * this.counts[0] * this.counts[1] * this.counts[2]);
    this.switched = new Float32Array(this.texels.length);
    this.alwaysOn = new Float32Array(this.texels.length);
  }

  /** @param sign -1 takes the lamp out again. */
  stamp({ place, colour, power, range, softness, cone, isAlwaysOn }: Lamp, sign: 1 | -1): void {
    const { cell, counts } = this;
    const sums = isAlwaysOn ? this.alwaysOn : this.switched;
    const { x, y, z } = place.subtract(this.origin);
    const first = (middle: number): number => Math.max(1, Math.ceil((middle - range) / cell));
    const last = (middle: number, count: number): number => Math.min(count - 2, Math.floor((middle + range) / cell));
    const [{ r, g, b }, { way, edge, core, outside, inside }] = [colour.scale(sign * power), cone];
    const [wayX, wayY, wayZ, left, right] = [way.x, way.y, way.z, first(x), last(x, counts[0])];
    for (let layer = first(z); layer <= last(z, counts[2]); layer++) {
      this.stamped.add(layer);
      for (let row = first(y); row <= last(y, counts[1]); row++) {
        for (let column = left; column <= right; column++) {
          const dx = column * cell - x;
          const dy = row * cell - y;
          const dz = layer * cell - z;
          const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
          if (distance >= range) continue;
          const cosine = (dx * wayX + dy * wayY + dz * wayZ) / (distance + 1e-6);
          const share = Math.min(1, Math.max(0, (cosine - edge) / (core - edge)));
          const near = 1 - distance / range;
          const light = (softness > 1 ? near * near : near) * (outside + (inside - outside) * share * share);
          const index = 4 * ((layer * counts[1] + row) * counts[0] + column);
          (sums[index] as number) += r * light;
          (sums[index + 1] as number) += g * light;
          (sums[index + 2] as number) += b * light;
        }
      }
    }
  }

  /** @param level From 0 to 1, of the lamps that follow the day. */
  bake(level: number): void {
    for (let layer = 0; layer < this.counts[2]; layer++) {
      if (level !== this.level || this.stamped.has(layer)) this.bakeLayer(layer, level);
    }
    this.level = level;
    this.stamped.clear();
  }

  private bakeLayer(layer: number, level: number): void {
    const { texels, switched, alwaysOn } = this;
    const length = texels.length / this.counts[2];
    for (let index = layer * length; index < (layer + 1) * length; index += 4) {
      const red = (alwaysOn[index] as number) + level * (switched[index] as number);
      const green = (alwaysOn[index + 1] as number) + level * (switched[index + 1] as number);
      const blue = (alwaysOn[index + 2] as number) + level * (switched[index + 2] as number);
      // All three alike, or bright light would lose its colour.
      const strongest = Math.max(red, green, blue, 1e-3);
      const scale = (255 * saturated(strongest)) / strongest;
      texels[index] = red * scale + 0.5;
      texels[index + 1] = green * scale + 0.5;
      texels[index + 2] = blue * scale + 0.5;
    }
  }

  /** What a shader reads at this place. */
  lightAt(place: Vector3): Color3 {
    const { texels } = this;
    const at = place.subtract(this.origin).scaleInPlace(1 / this.cell);
    const light = Color3.Black();
    const [wide, high, deep] = this.counts;
    for (let corner = 0; corner < 8; corner++) {
      const x = Math.floor(at.x) + (corner & 1);
      const y = Math.floor(at.y) + ((corner >> 1) & 1);
      const z = Math.floor(at.z) + (corner >> 2);
      if (Math.min(x, y, z) < 0 || x >= wide || y >= high || z >= deep) continue;
      const weight = (1 - Math.abs(at.x - x)) * (1 - Math.abs(at.y - y)) * (1 - Math.abs(at.z - z));
      const texel = 4 * ((z * high + y) * wide + x);
      light.r += (weight / 255) * (texels[texel] ?? 0);
      light.g += (weight / 255) * (texels[texel + 1] ?? 0);
      light.b += (weight / 255) * (texels[texel + 2] ?? 0);
    }
    return light;
  }
}
