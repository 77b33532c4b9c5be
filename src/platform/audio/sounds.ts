/** A tone or a band of noise that glides from one pitch to another as it dies away. Times in seconds, pitch in Hz. */
export interface Voice {
  readonly wave: OscillatorType | 'noise';
  readonly from: number;
  readonly to?: number;
  readonly at?: number;
  readonly length: number;
  readonly gain: number;
  readonly attack?: number;
  /** How narrow the band of noise is. */
  readonly resonance?: number;
}

function chime(from: number, at: number, length = 0.5, gain = 0.16): Voice[] {
  return [
    { wave: 'sine', from, at, length, gain },
    { wave: 'sine', from: from * 2.76, at, length: length / 3, gain: gain / 4 },
  ];
}

function melody(notes: readonly number[], step: number, length: number): Voice[] {
  return notes.map((from, index) => ({ wave: 'triangle', from, at: index * step, length, gain: 0.2 }));
}

export const SOUNDS = {
  click: [{ wave: 'sine', from: 620, to: 440, length: 0.06, gain: 0.14 }],
  tick: [{ wave: 'triangle', from: 1180, to: 900, length: 0.05, gain: 0.2 }],
  pop: [{ wave: 'sine', from: 380, to: 900, length: 0.09, gain: 0.22 }],
  drip: [{ wave: 'sine', from: 700, to: 1500, length: 0.08, gain: 0.22 }],
  pour: [
    { wave: 'noise', from: 600, to: 1500, length: 0.45, gain: 0.5, attack: 0.05, resonance: 5 },
    ...[0.03, 0.12, 0.2, 0.31].map((at): Voice => ({
      wave: 'sine',
      from: 320 + at * 900,
      to: 620 + at * 1300,
      at,
      length: 0.06,
      gain: 0.07,
    })),
  ],
  drain: [{ wave: 'noise', from: 1300, to: 350, length: 0.28, gain: 0.4, attack: 0.02, resonance: 4 }],
  ice: [...chime(2350, 0, 0.1, 0.1), ...chime(2900, 0.07, 0.09, 0.08), ...chime(2100, 0.16, 0.14, 0.09)],
  steam: [{ wave: 'noise', from: 4200, to: 6500, length: 0.55, gain: 0.16, attack: 0.08, resonance: 0.9 }],
  bell: [...chime(1568, 0, 0.9, 0.12), ...chime(2093, 0.11, 1, 0.1)],
  till: [
    { wave: 'noise', from: 2600, length: 0.05, gain: 0.3, resonance: 2 },
    ...chime(1976, 0.05, 0.16),
    ...chime(2637, 0.12, 0.6),
  ],
  success: melody([523, 659, 784], 0.06, 0.22),
  failure: [
    { wave: 'triangle', from: 233, to: 220, length: 0.14, gain: 0.28 },
    { wave: 'triangle', from: 185, to: 147, at: 0.13, length: 0.3, gain: 0.28 },
  ],
  star: [...chime(1047, 0, 0.3), ...chime(1568, 0.07, 0.6)],
  fanfare: [...melody([523, 659, 784, 1047], 0.1, 0.3), ...chime(1319, 0.42, 0.9), ...chime(1568, 0.42, 0.9, 0.1)],
} as const satisfies Record<string, readonly Voice[]>;

export type SoundName = keyof typeof SOUNDS;
