import { type SoundName, SOUNDS } from './sounds';
import { noiseSource, type Output, record, sing } from './voices';

/** They come with every press in a shift. Playing a recording takes one node, where their voices take a dozen. */
const RECORDED: readonly SoundName[] = ['pour', 'ice', 'steam', 'till'];
const ROOM_TONE = { cutoffHz: 260, gain: 0.035 };

function openOutput(): Output<AudioContext> {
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

/** Every sound is synthesized. Nothing ever waits for audio: where it never unlocks, the game is simply silent. */
export class Synth {
  private output: Output<AudioContext> | null = null;
  private readonly recordings = new Map<SoundName, AudioBuffer>();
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
    const buffer = semitones === 0 && this.recordings.get(name);
    if (!buffer) return SOUNDS[name].forEach((voice) => sing(output, voice, 2 ** (semitones / 12)));
    const source = new AudioBufferSourceNode(output.context, { buffer });
    source.connect(output.master);
    source.start();
  }

  private unlock(): void {
    try {
      this.output ??= this.open();
    } catch {
      return;
    }
    this.applyVolume();
    if (this.output.context.state !== 'running') this.output.context.resume().catch(() => undefined);
  }

  private open(): Output<AudioContext> {
    const output = openOutput();
    for (const name of RECORDED)
      void record(SOUNDS[name], output.noise).then((made) => this.recordings.set(name, made));
    return output;
  }

  private applyVolume(): void {
    // Squared, because loudness is heard logarithmically.
    if (this.output) this.output.master.gain.value = this.muted || document.hidden ? 0 : this.volume ** 2;
  }
}
