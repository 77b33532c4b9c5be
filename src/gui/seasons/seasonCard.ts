import { faded, mix } from '../../common/colors';
import { easeOut, easeOutBack } from '../../common/easing';
import type { SeasonSummary } from '../../content/seasons/types';
import { seasonCardText } from '../../text/seasons/seasonCard';
import { column, FILL_PARENT } from '../kit/boxes';
import { tween } from '../kit/motions';
import { picture } from '../kit/picture';
import { chip, heading, text } from '../kit/text';
import type { Motion, Viewport, Widget } from '../kit/widget';
import { COLORS } from '../theme';
import { emblem } from './motifs';
import { fillGlow } from './skyPaints';

const BLOOM = tween(550, (t) => ({ scale: 0.4 + 0.6 * easeOutBack(t), rotation: -0.9 * (1 - easeOut(t)) }));

function rise(delayMs: number): Motion {
  return tween(300, (t) => ({ y: 18 * (1 - easeOut(t)), alpha: 0.25 + t }), delayMs);
}

export function seasonCard(viewport: Viewport, season: SeasonSummary, onSkip: () => void): Widget {
  const { language, narrow, short } = viewport;
  const words = seasonCardText[language];
  const { theme } = season;
  const size = short ? Math.min(96, viewport.height * 0.25) : 136;
  const halo = picture(
    theme.accentColor,
    { pin: { left: -size, top: -size }, width: size * 3, height: size * 3 },
    (context) => fillGlow(context, size * 1.5, size * 1.5, size * 1.5, theme.accentColor, 0.32),
  );
  return column({ align: 'center', justify: 'center', gap: short ? 4 : 10, padding: [0, 20, short ? 10 : 50, 20] }, [
    column({ width: size, height: size, margin: [0, 0, 12, 0] }, [halo, emblem(theme, size, { motion: BLOOM })]),
    text(words.number(season.number), {
      size: 24,
      display: true,
      color: mix(theme.accentColor, COLORS.white, 0.25),
      motion: rise(0),
    }),
    heading(season.name[language], {
      size: narrow || short ? 60 : 84,
      color: COLORS.white,
      fit: true,
      textAlign: 'center',
      motion: rise(80),
    }),
    chip(words.stages(season.stageCount), {
      size: 17,
      padding: [7, 20],
      color: COLORS.white,
      fill: faded(COLORS.white, 0.14),
      motion: rise(160),
    }),
    { key: 'skip', pin: FILL_PARENT, bleed: true, onPointer: ({ phase }) => phase === 'up' && onSkip() },
  ]);
}
