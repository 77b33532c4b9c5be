import { fade, glazed, PALETTE } from './paints';
import { type Paint, repeat, Shape } from './Shape';
import { cylinder, disc, hoop, lathe, type Profile, tube } from './solids';

/** A level circle, such as the surface of a drink or of soil. */
export function pool(radius: number, y: number, paint: Paint, sides = 12): Shape {
  return disc(radius, sides)
    .turned(0, -Math.PI / 2)
    .at(0, y, 0)
    .painted(paint);
}

/** A lathe whose profile is given in shares of a radius and a height. */
export function turnedTo(radius: number, height: number, shares: readonly number[], sides = 12): Shape {
  const profile: Profile = shares.flatMap((share, index) =>
    index % 2 === 0 ? [[share * radius, (shares[index + 1] ?? 0) * height] as const] : [],
  );
  return lathe(profile, sides);
}

/** Profiles for `turnedTo`: radius, height, radius, height ... */
const POT_PROFILES = {
  rimmed: [0.66, 0, 0.9, 0.76, 1, 0.77, 1.01, 0.99, 0.88, 1, 0.86, 0.85],
  round: [0, 0, 0.55, 0, 0.9, 0.2, 1.02, 0.58, 0.92, 1, 0.83, 0.99, 0.84, 0.85],
  straight: [0.82, 0, 0.95, 0.08, 1, 0.97, 0.94, 1, 0.87, 0.96, 0.87, 0.85],
} as const;

/** A plant pot, filled with soil. */
export function pot(style: keyof typeof POT_PROFILES, radius: number, height: number, paint: Paint): Shape {
  const sides = radius > 0.15 ? 14 : 9;
  return Shape.join([
    turnedTo(radius, height, POT_PROFILES[style], sides).painted(paint),
    pool(radius * 0.9, height * 0.88, PALETTE.soil, sides),
  ]);
}

export function basket(radius: number, height: number): Shape {
  const coils = 5;
  const profile = Array.from({ length: coils * 2 + 1 }, (_, index) => {
    const share = index / (coils * 2);
    return [0.8 + Math.sin(share * 2.3) * 0.2 + (index % 2) * 0.035, share];
  });
  const weave = turnedTo(radius, height, [...profile.flat(), 0.86, 0.99, 0.86, 0.85], 12);
  const band: Paint = (position, normal) => {
    const isCrest = Math.round((position.y / height) * coils * 2) % 2 === 1;
    const base = position.y < height * 0.36 ? PALETTE.ivory : PALETTE.wicker;
    return fade(PALETTE.oak, base, -2, isCrest ? -1 : 2)(position, normal);
  };
  return Shape.join([weave.painted(band), pool(radius * 0.9, height * 0.88, PALETTE.soil)]);
}

/** Its handle is on the +X side. */
export function mug(color: string, drink?: string): Shape {
  const body = turnedTo(0.048, 0.075, [0.55, 0, 0.9, 0.3, 1, 1, 0.88, 1, 0.75, 0.35, 0, 0.25], 10);
  const handle = hoop(0.021, 0.006, 3.6, 5).at(0.047, 0.042, 0);
  return Shape.join([
    Shape.join([body, handle]).painted(glazed(color)),
    ...(drink ? [pool(0.041, 0.064, drink, 10)] : []),
  ]);
}

export function saucer(radius: number, color: string): Shape {
  return turnedTo(radius, 0.014, [0.6, 0, 1, 1, 0.62, 0.45, 0, 0.45]).painted(color);
}

/** A storage jar with a wooden lid and a paper label towards +Z. */
export function jar(radius: number, height: number, contents: Paint): Shape {
  const body = turnedTo(radius, height, [0.85, 0, 1, 0.08, 1, 0.72, 0.8, 0.86], 10).painted(contents);
  const label = turnedTo(radius * 1.03, height, [1, 0.25, 1, 0.55], 10)
    .filtered((corners) => corners.every(({ position }) => position.z > 0))
    .painted(PALETTE.ivory);
  const lid = cylinder(radius * 0.9, height * 0.14, 10).at(0, height * 0.86, 0);
  return Shape.join([body, label, lid.painted(PALETTE.oak)]);
}

export function bottle(radius: number, height: number, contents: string): Shape {
  const body = turnedTo(radius, height, [0.9, 0, 1, 0.05, 1, 0.6, 0.4, 0.78, 0.38, 1, 0, 1], 8).painted(
    glazed(contents),
  );
  return Shape.join([body, turnedTo(radius * 1.04, height, [1, 0.18, 1, 0.46], 8).painted(PALETTE.ivory)]);
}

/** A milk jug with its lip towards -X and its handle towards +X. */
export function pitcher(radius: number, height: number, paint: Paint): Shape {
  const body = turnedTo(radius, height, [0.9, 0, 1, 0.06, 0.98, 0.35, 0.78, 0.82, 0.84, 1, 0.78, 1, 0.72, 0.8], 16);
  const lipped = body.mapped(({ position }) => {
    const isLip = position.y > height * 0.95 && position.x < 0 && Math.abs(position.z) < radius * 0.1;
    return { position: isLip ? position.multiplyByFloats(1.45, 1, 1) : position };
  });
  const handle = tube(
    [
      [radius * 0.76, height * 0.86, 0],
      [radius * 1.5, height * 0.82, 0],
      [radius * 1.5, height * 0.4, 0],
      [radius * 0.95, height * 0.25, 0],
    ],
    radius * 0.11,
  );
  return Shape.join([lipped, handle]).painted(paint);
}

/** Four short legs at the corners of a rectangle. */
export function feet(width: number, depth: number, leg: Shape): Shape {
  return repeat(2, (index) => leg.at(width / 2, 0, (index - 0.5) * depth)).paired();
}
