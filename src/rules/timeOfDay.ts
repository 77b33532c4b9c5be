export const TIMES = ['morning', 'noon', 'sunset', 'night'] as const;
export type TimeOfDay = (typeof TIMES)[number];

/** A place in `TIMES`, from 0 to 3. Fractions lie between two times of day. */
export type DayPhase = number;

export function phaseOf(time: TimeOfDay): DayPhase {
  return TIMES.indexOf(time);
}

/** The phase in which the guest at `index` comes, of `count` who fill a day from morning to night. */
export function phaseOfVisit(index: number, count: number): DayPhase {
  const share = Math.min(1, index / Math.max(1, count - 1));
  const [last, sunset] = [TIMES.length - 1, phaseOf('sunset')];
  // Sunset is the best of the day, so the last guest but one gets it whole.
  return share === 1 ? last : Math.min(sunset, (sunset * index) / Math.max(1, count - 2));
}
