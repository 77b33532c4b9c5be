import type { Language } from './language';

const grouped = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });

export function formatNumber(value: number): string {
  return grouped.format(value);
}

function formatMoney(symbol: string, amount: number): string {
  return `${amount < 0 ? '-' : ''}${symbol}${formatNumber(Math.abs(amount))}`;
}

export function formatWon(amount: number): string {
  return formatMoney('₩', amount);
}

export function formatDollars(amount: number): string {
  return formatMoney('$', amount);
}

/** Rounds up, so that 00:00 shows only when time is really out. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** In the player's own time zone. */
export function formatMoment(ms: number, language: Language): string {
  return new Date(ms).toLocaleString(language, { dateStyle: 'short', timeStyle: 'short', hourCycle: 'h23' });
}
