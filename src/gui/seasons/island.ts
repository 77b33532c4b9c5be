import { faded, mix } from '../../common/colors';
import type { SeasonTheme } from '../../content/seasons/theme';
import { Random } from '../../rules/Random';
import { picture } from '../kit/picture';
import type { Point, Widget } from '../kit/widget';
import { type Context, fillCircle, fillPath } from '../puzzles/paints';
import { AT_REST } from './mapNode';
import { fillGlow, verticalGradient } from './skyPaints';

/** The drawing's grid, with the origin in the middle of the ground. */
const GRID = { width: 150, height: 170, ground: 108 };
const LAMPLIGHT = '#FFD98A';

function paintGround(context: Context, { particleType, backgroundGradient: [night, , horizon] }: SeasonTheme): void {
  const rock = mix(horizon, '#8B7FA8', 0.35);
  fillPath(
    context,
    'M-58 2L-48 22L-33 28L-22 46L-8 44L2 60L16 41L30 37L39 23L51 18L58 2Z',
    verticalGradient(context, 0, 60, [rock, mix(rock, night, 0.55)]),
  );
  fillPath(context, 'M8 8L2 60L16 41L30 37L39 23L51 18L58 2ZM-30 8L-22 46L-17 10Z', faded(night, 0.28));
  const turf = particleType === 'snow' ? ['#F2FAFF', '#A9CDE8'] : ['#5FA883', '#2F6E62'];
  fillPath(
    context,
    'M-60 0Q-61 12-50 11Q-44 20-33 15Q-22 23-10 17Q2 24 14 17Q26 22 35 14Q46 18 51 10Q61 11 60 0Z',
    mix(turf[1] ?? night, night, 0.2),
  );
  fillPath(context, 'M-60 0a60 14 0 0 1 120 0a60 14 0 0 1-120 0Z', verticalGradient(context, -14, 14, turf));
}

function paintPine(context: Context): void {
  fillPath(context, 'M-4 2V-14H4V2Z', '#5B4038');
  for (const [base, half] of [
    [-10, 30],
    [-30, 24],
    [-49, 17],
  ] as const) {
    const tip = base - 34;
    fillPath(context, `M${-half} ${base}Q0 ${base + 8} ${half} ${base}L0 ${tip}Z`, '#2B7A72');
    fillPath(context, `M0 ${base + 4}Q${half / 2} ${base + 4} ${half} ${base}L0 ${tip}Z`, '#20605F');
    const cap = half * 0.62;
    fillPath(context, `M${-cap} ${tip + 21}q${cap / 2} 7 ${cap} 0q${cap / 2} 7 ${cap} 0L0 ${tip - 1}Z`, '#EAF6FF');
  }
}

function paintTree(context: Context, theme: SeasonTheme, random: Random): void {
  if (theme.particleType === 'snow') return paintPine(context);
  const crown = theme.particleType === 'none' ? '#6DBB7A' : theme.accentColor;
  fillGlow(context, 0, -56, 46, crown, 0.3);
  fillPath(context, 'M-7 2Q-1-14-4-28L-20-48L-16-51L0-35L13-54L17-51L5-28Q3-12 8 2Z', '#6B4650');
  const puffs = [
    [-24, -50, 16],
    [24, -52, 16],
    [0, -53, 17],
    [-13, -69, 18],
    [13, -71, 17],
  ] as const;
  for (const [x, y, radius] of puffs) fillCircle(context, x, y + 2, radius, mix(crown, theme.boardTint, 0.3));
  for (const [x, y, radius] of puffs) fillCircle(context, x - 1, y - 2, radius - 2, crown);
  for (const [x, y, radius] of puffs) fillCircle(context, x - 4, y - 6, radius * 0.52, mix(crown, '#FFFFFF', 0.35));
  for (let fleck = 0; fleck < 12; fleck++)
    fillCircle(context, random.float(-30, 30), random.float(-76, -44), 1.4, '#FFF4F6');
  for (let fallen = 0; fallen < 6; fallen++) fillCircle(context, random.float(-26, 26), random.float(0, 8), 1.4, crown);
}

function paintLamp(context: Context): void {
  fillGlow(context, 0, -36, 26, LAMPLIGHT, 0.6);
  fillPath(context, 'M-1.5-30H1.5V0H4V3H-4V0H-1.5ZM-8-42L0-49L8-42Z', '#2C2740');
  fillPath(context, 'M-6-42H6L4-30H-4Z', LAMPLIGHT);
}

function paintKiosk(context: Context, { particleType }: SeasonTheme): void {
  fillGlow(context, 0, -22, 50, LAMPLIGHT, 0.35);
  fillPath(context, 'M-27 4V-42H27V4Z', '#EFE0C2');
  fillPath(context, 'M-21-14V-34H5V-14Z', LAMPLIGHT);
  fillPath(context, 'M-24-14H8V-10H-24ZM11 4V-30H22V4Z', '#8A6240');
  fillPath(context, 'M-13-21H-4Q-4-14-8.5-14T-13-21Z', '#1F5B3F');
  for (let stripe = 0; stripe < 6; stripe++) {
    const [top, bottom] = [-27 + stripe * 9, -33 + stripe * 11];
    fillPath(context, `M${top}-52h9L${bottom + 11}-37a5.5 5.5 0 0 1-11 0Z`, stripe % 2 ? '#FFF9EC' : '#3E8C60');
  }
  fillPath(context, 'M-29-50q0-6 6-6h46q6 0 6 6Z', particleType === 'snow' ? '#FFFFFF' : '#1F5B3F');
  fillPath(context, 'M-10-71H10Q10-56 0-56T-10-71ZM9-68q8 0 6 5t-8 3l1-2q4 1 5-2t-4-2Z', '#7DBB6A');
}

/** A floating island beside the path. The same `index` always gives the same one. */
export function island(theme: SeasonTheme, index: number, at: Point, scale: number, distance = 0): Widget {
  const [width, height] = [Math.round(GRID.width * scale), Math.round(GRID.height * scale)];
  const pin = { left: Math.round(at.x - width / 2), top: Math.round(at.y - height / 2) };
  const version = theme.accentColor + theme.particleType + theme.boardTint;
  return picture(version, { key: `island${index}:${distance}`, pin, width, height, motion: AT_REST }, (context) => {
    const random = Random.seeded('island', index, distance);
    const place = (x: number, y: number, size: number, paint: typeof paintTree): void => {
      context.save();
      context.translate(x, y);
      context.scale(size, size);
      paint(context, theme, random);
      context.restore();
    };
    context.save();
    context.translate(width / 2, GRID.ground * scale);
    context.scale(random.pick([-scale, scale]), scale);
    paintGround(context, theme);
    const kind = index % 3;
    if (kind === 0) place(-14, -1, 1, paintTree);
    if (kind === 0) place(36, 2, 0.9, paintLamp);
    if (kind === 1) place(32, -4, 0.72, paintTree);
    if (kind === 1) place(-14, 1, 0.95, paintKiosk);
    if (kind === 2) place(20, -4, 0.95, paintTree);
    if (kind === 2) place(-28, 3, 0.66, paintTree);
    context.restore();
    // Haze sets the far ones back.
    Object.assign(context, {
      globalCompositeOperation: 'source-atop',
      fillStyle: faded(theme.backgroundGradient[1], 0.1 + distance),
    });
    context.fillRect(0, 0, width, height);
  });
}
