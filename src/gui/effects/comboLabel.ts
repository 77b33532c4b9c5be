import { row } from '../kit/boxes';
import { text } from '../kit/text';
import type { Widget } from '../kit/widget';
import { COLORS } from '../theme';

const RAINBOW = ['#FF6B6B', '#FFA94D', '#FFE066', '#8CE99A', '#66D9E8', '#91A7FF', '#E599F7'];

export type ComboTier = 'gold' | 'orange' | 'rainbow';

export function comboTier(combo: number): ComboTier | null {
  if (combo >= 6) return 'rainbow';
  if (combo >= 4) return 'orange';
  return combo >= 2 ? 'gold' : null;
}

export function comboLabel(words: string, tier: ComboTier): Widget {
  const style = { display: true, outline: COLORS.ink, silent: true };
  if (tier === 'gold') return text(words, { ...style, size: 30, color: '#FFD45E' });
  if (tier === 'orange') return text(words, { ...style, size: 36, color: '#FF9A3D' });
  return row(
    {},
    [...words].map((letter, index) => text(letter, { ...style, size: 42, color: RAINBOW[index % RAINBOW.length] })),
  );
}
