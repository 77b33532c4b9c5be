import { Random } from '../Random';
import { gradeHit, type HitWindow, resultOfHits } from './hits';
import type { GameResult, Grade } from './types';

/** A mark is half a beat, and `x` is a note. */
const PATTERNS = [
  'x.x.x.x.x',
  'x.x.xx..x',
  'x.xx..x.x',
  'xx..xx..x',
  'x..x..x.x.x',
  'x.x..xx.x',
  'x...xxx.x',
  'x.x.x..xx.x',
  'xx.x..x.x',
  'x..xx..xx',
  'x.xx.x..x.x',
  'x..x.x..x.x',
  'xxx...x.x',
  'x.x...xx.xx',
];
const TEMPO = { slowest: 100, fastest: 120 };
const LEAD_IN_BEATS = 2;
const RHYTHM_WINDOW: HitWindow = { perfect: 65, good: 140 };

export interface RhythmState {
  readonly beatMs: number;
  /** When each note is due, in ms of play. */
  readonly notes: readonly number[];
  /** `null` until the note is hit or has gone by. */
  readonly hits: readonly (Grade | null)[];
  readonly strays: number;
}

export type RhythmEvent =
  | { readonly type: 'hit'; readonly note: number; readonly grade: Grade; readonly errorMs: number }
  | { readonly type: 'missed'; readonly note: number }
  | { readonly type: 'stray' };

export interface RhythmStep {
  readonly state: RhythmState;
  readonly events: readonly RhythmEvent[];
}

export function dealRhythm(seed: string): RhythmState {
  const random = Random.seeded(seed, 'rhythm');
  const beatMs = 60_000 / random.int(TEMPO.slowest, TEMPO.fastest);
  const notes = [...random.pick(PATTERNS)].flatMap((mark, index) =>
    mark === 'x' ? [Math.round((LEAD_IN_BEATS + index / 2) * beatMs)] : [],
  );
  return { beatMs, notes, hits: notes.map(() => null), strays: 0 };
}

/** Lets go of the notes that can no longer be hit. */
export function advanceRhythm(state: RhythmState, atMs: number): RhythmStep {
  const events: RhythmEvent[] = [];
  const hits = state.notes.map((due, note) => {
    const hit = state.hits[note] ?? null;
    if (hit || atMs <= due + RHYTHM_WINDOW.good) return hit;
    events.push({ type: 'missed', note });
    return 'off';
  });
  return { state: events.length > 0 ? { ...state, hits } : state, events };
}

export function tapRhythm(before: RhythmState, atMs: number): RhythmStep {
  const { state, events } = advanceRhythm(before, atMs);
  const note = state.hits.indexOf(null);
  const due = state.notes[note];
  if (due === undefined) return { state, events };
  const errorMs = atMs - due;
  const grade = gradeHit(errorMs, RHYTHM_WINDOW);
  if (grade !== 'off') {
    return {
      state: { ...state, hits: state.hits.with(note, grade) },
      events: [...events, { type: 'hit', note, grade, errorMs }],
    };
  }
  // Tapping along with the count-in is no mistake.
  const strays = note === 0 ? state.strays : state.strays + 1;
  return { state: { ...state, strays }, events: [...events, { type: 'stray' }] };
}

/** `null` while notes are still to come. */
export function rhythmResult({ hits, strays }: RhythmState): GameResult | null {
  return hits.includes(null) ? null : resultOfHits('rhythm', hits, hits.length, strays);
}
