import type { Surface } from '@shared/physics/trajectory';

/** A burst of filtered noise: a low, wide one thuds, and a high, narrow one rings. */
interface Burst {
  hertz: number;
  /** Where the pitch ends, if it glides. */
  toHertz?: number;
  sharpness: number;
  seconds: number;
  gain: number;
}

export type Sound = Surface | 'hop' | 'clank' | 'pour' | 'home' | 'grass' | 'slap' | 'splash';

const BURSTS: Record<Sound, Burst[]> = {
  table: [
    { hertz: 420, sharpness: 4, seconds: 0.07, gain: 4 },
    { hertz: 2300, sharpness: 5, seconds: 0.025, gain: 1.5 },
  ],
  wall: [{ hertz: 900, sharpness: 6, seconds: 0.06, gain: 4 }],
  post: [{ hertz: 2900, sharpness: 45, seconds: 0.18, gain: 6 }],
  die: [{ hertz: 3800, sharpness: 9, seconds: 0.03, gain: 3 }],
  hop: [{ hertz: 620, sharpness: 14, seconds: 0.08, gain: 4 }],
  clank: [
    { hertz: 1150, sharpness: 30, seconds: 0.25, gain: 8 },
    { hertz: 3100, sharpness: 20, seconds: 0.12, gain: 3 },
  ],
  pour: [{ hertz: 500, toHertz: 1500, sharpness: 9, seconds: 1.6, gain: 3 }],
  grass: [{ hertz: 180, sharpness: 1, seconds: 0.09, gain: 2.5 }],
  slap: [{ hertz: 1400, sharpness: 1, seconds: 0.06, gain: 1.5 }],
  splash: [
    { hertz: 300, toHertz: 1300, sharpness: 25, seconds: 0.16, gain: 16 },
    { hertz: 3500, sharpness: 1, seconds: 0.45, gain: 0.5 },
  ],
  home: [
    { hertz: 1047, sharpness: 300, seconds: 0.9, gain: 22 },
    { hertz: 1568, sharpness: 300, seconds: 0.9, gain: 16 },
  ],
};

const NOISE_SECONDS = 2;
const IDLE_MS = 5000;

let output: { audio: AudioContext; noise: AudioBuffer } | undefined;
let idle: number | undefined;

function openOutput(): NonNullable<typeof output> {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { audio, noise };
}

export function playSound(sound: Sound, loudness = 1): void {
  const { audio, noise } = (output ??= openOutput());
  // A running context costs processor time even when it is silent.
  void audio.resume();
  clearTimeout(idle);
  idle = window.setTimeout(() => void audio.suspend(), IDLE_MS);

  for (const { hertz, toHertz = hertz, sharpness, seconds, gain } of BURSTS[sound]) {
    const [start, end] = [audio.currentTime, audio.currentTime + seconds];
    const filter = new BiquadFilterNode(audio, { type: 'bandpass', Q: sharpness });
    filter.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, end);
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(gain * loudness + 0.02, start).exponentialRampToValueAtTime(0.01, end);
    const source = new AudioBufferSourceNode(audio, { buffer: noise });
    source.connect(filter).connect(volume).connect(audio.destination);
    source.start(start, 0, seconds);
  }
}
