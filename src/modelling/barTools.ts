import { glazed, PALETTE, STEEL } from './paints';
import { Shape } from './Shape';
import { box, disc, hoop, plate, tube } from './solids';
import { turnedTo } from './vessels';

export const KETTLE_RED = '#EC6448';
export const MILK_BLUE = '#5AA6E0';

/** A drop of liquid, as a badge that faces +Z. */
export function droplet(size: number, color: string): Shape {
  const tip = plate([
    [-0.86, 0.5],
    [0.86, 0.5],
    [0, 2],
  ]);
  return Shape.join([disc(1), tip])
    .scaled(size)
    .painted(color);
}

/** A gable-top carton whose front faces +Z. */
export function carton(color: string): Shape {
  const [side, height] = [0.095, 0.2];
  const gable = box(side - 0.002, 0.067, 0.067, 0.003)
    .at(0, -0.0335, 0)
    .turned(0, Math.PI / 4)
    .at(0, height, 0);
  return Shape.join([
    box(side, height, side, 0.004).painted('#FFFFFF'),
    box(side + 0.003, 0.05, side + 0.003, 0.004).painted(color),
    gable.painted(color),
    box(side, 0.022, 0.007, 0.002)
      .at(0, height + 0.042, 0)
      .painted('#FFFFFF'),
    disc(0.036)
      .at(0, 0.122, side / 2 + 0.001)
      .painted(color),
    droplet(0.015, '#FFFFFF').at(0, 0.114, side / 2 + 0.003),
  ]);
}

/** An ice scoop that stands on its lip. */
export function scoop(): Shape {
  return Shape.join([
    turnedTo(0.03, 0.09, [1, 0, 1, 0.75, 0.3, 1], 8).scaled(1, 1, 0.6).painted(STEEL),
    turnedTo(0.011, 0.07, [0.7, 0, 1.1, 0.85, 0, 1], 6).at(0, 0.088, 0).painted('#4A98D0'),
  ]);
}

/** It stands 0.034 above the origin, as on its base, with its spout towards -X. */
export function kettle(color: string): Shape {
  return Shape.join([
    turnedTo(0.088, 0.14, [0.85, 0, 0.98, 0.07, 1.02, 0.25, 0.98, 0.48, 0.87, 0.71, 0.7, 0.9, 0.5, 1], 20)
      .at(0, 0.034, 0)
      .painted(glazed(color)),
    turnedTo(0.047, 0.04, [1, 0, 0.8, 0.3, 0.2, 0.45, 0.34, 0.85, 0, 1.05]).at(0, 0.173, 0).painted(PALETTE.ivory),
    hoop(0.062, 0.007, 3.9, 12)
      .turned(0, 0, Math.PI / 2)
      .at(0, 0.18, 0)
      .painted(PALETTE.ink),
    hoop(0.062, 0.012, 1.3, 4)
      .turned(0, 0, Math.PI / 2)
      .at(0, 0.18, 0)
      .painted(PALETTE.ivory),
    tube(
      [
        [-0.07, 0.075, 0],
        [-0.112, 0.1, 0],
        [-0.122, 0.15, 0],
        [-0.148, 0.172, 0],
      ],
      [0.02, 0.008],
      7,
    ).painted(glazed(color)),
  ]);
}
