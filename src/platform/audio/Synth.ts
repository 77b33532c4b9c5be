import { type SoundName, SOUNDS, type Voice } from './sounds';

const SILENT = 0.0001;
const ROOM_TONE = { cutoffHz: 260, gain: 0.035 };

interface Output {
  readonly context: AudioContext;
  readonly master: GainNode;
  readonly noise: AudioBuffer;
}

function noiseSource({ context, noise }: Output): AudioBufferSourceNode {
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

function openOutput(): Output {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  const output = { context, noise, master: new GainNode(context) };
  output.master.connect(context.destination);

  const room = noiseSource(output);
  room
    .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: ROOM_TONE.cutoffHz }))
    .connect(new GainNode(context, { gain: ROOM_TONE.gain }))
    .connect(output.master);
  room.start();
  // A browser works a waveform out when it is first asked for, which would otherwise be at a first serve.
  for (const type of ['sine', 'triangle'] as const) new OscillatorNode(context, { type });
  return output;
}

function sing(output: Output, voice: Voice, pitch: number): void {
  const { context } = output;
  const start = context.currentTime + (voice.at ?? 0);
  const end = start + voice.length;
  const tone =
    voice.wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass', Q: voice.resonance })
      : new OscillatorNode(context, { type: voice.wave });
  const source = tone instanceof OscillatorNode ? tone : noiseSource(output);
  if (source !== tone) source.connect(tone);
  tone.frequency.setValueAtTime(voice.from * pitch, start);
  tone.frequency.exponentialRampToValueAtTime((voice.to ?? voice.from) * pitch, end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.linearRampToValueAtTime(voice.gain, start + (voice.attack ?? 0.004));
  envelope.gain.exponentialRampToValueAtTime(voice.gain / 100, end);
  tone.connect(envelope).connect(output.master);
  source.addEventListener('ended', () => envelope.disconnect());
  source.start(start);
  source.stop(end);
}

/** Every sound is synthesized. Nothing ever waits for audio: where it never unlocks, the game is simply silent. */
export class Synth {
  private output: Output | null = null;
  private volume = 1;
  private muted = false;

  constructor() {
    // Browsers let audio start only from a gesture, and iOS suspends it again after an interruption.
    for (const type of ['pointerup', 'keydown']) window.addEventListener(type, () => this.unlock(), { capture: true });
    document.addEventListener('visibilitychange', () => this.applyVolume());
  }

  /** @param volume From 0 to 1. */
  setVolume(volume: number): void {
    this.volume = volume;
    this.applyVolume();
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.applyVolume();
  }

  /** @param semitones Raises or lowers the sound. */
  play(name: SoundName, semitones = 0): void {
    const { output } = this;
    if (output?.context.state !== 'running' || output.master.gain.value === 0) return;
    for (const voice of SOUNDS[name]) sing(output, voice, 2 ** (semitones / 12));
  }

  private unlock(): void {
    try {
      this.output ??= openOutput();
    } catch {
      return;
    }
    this.applyVolume();
    if (this.output.context.state !== 'running') this.output.context.resume().catch(() => undefined);
  }

  private applyVolume(): void {
    // Squared, because loudness is heard logarithmically.
    if (this.output) this.output.master.gain.value = this.muted || document.hidden ? 0 : this.volume ** 2;
  }
}
