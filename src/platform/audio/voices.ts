import type { Voice } from './sounds';

const SILENT = 0.0001;

export interface Output<Context extends BaseAudioContext = BaseAudioContext> {
  readonly context: Context;
  readonly master: GainNode;
  readonly noise: AudioBuffer;
}

export function noiseSource({ context, noise }: Output): AudioBufferSourceNode {
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

export function sing(output: Output, voice: Voice, pitch: number): void {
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

/** What the voices sound like together, at their own pitch. */
export function record(voices: readonly Voice[], noise: AudioBuffer): Promise<AudioBuffer> {
  const { sampleRate } = noise;
  const seconds = Math.max(...voices.map(({ at = 0, length }) => at + length));
  const context = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  const master = new GainNode(context);
  master.connect(context.destination);
  for (const voice of voices) sing({ context, master, noise }, voice, 1);
  return context.startRendering();
}
