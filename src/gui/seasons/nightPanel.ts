import { faded, mix } from '../../common/colors';
import type { SeasonTheme } from '../../content/seasons/theme';
import type { Skin } from '../kit/widget';
import { COLORS } from '../theme';

export const NIGHT_TRACK: Skin = { fill: faded(COLORS.white, 0.16), radius: 99 };

/** Dark enough for white text whatever the pack's tint. */
export function nightPanel({ boardTint }: SeasonTheme): Skin {
  return {
    fill: faded(mix(boardTint, COLORS.night, 0.6), 0.95),
    radius: 22,
    border: faded(COLORS.white, 0.16),
    shadow: true,
  };
}
