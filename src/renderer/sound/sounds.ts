import type { Surface } from '#shared/physics/trajectory.ts';
import { memoize } from 'es-toolkit';
import { openOutput } from './output.ts';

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

const noiseFor = memoize((audio: BaseAudioContext): AudioBuffer => {
  const noise = audio.createBuffer(1, NOISE_SECONDS * audio.sampleRate, audio.sampleRate);
  noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  return noise;
});

export function playSound(sound: Sound, loudness = 1): void {
  const output = openOutput();
  if (!output) return;
  const audio = output.context;

  for (const { hertz, toHertz = hertz, sharpness, seconds, gain } of BURSTS[sound]) {
    const [start, end] = [audio.currentTime, audio.currentTime + seconds];
    const filter = new BiquadFilterNode(audio, { type: 'bandpass', Q: sharpness });
    filter.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, end);
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(gain * loudness + 0.02, start).exponentialRampToValueAtTime(0.01, end);
    const source = new AudioBufferSourceNode(audio, { buffer: noiseFor(audio) });
    source.connect(filter).connect(volume).connect(output);
    source.start(start, 0, seconds);
  }
}

/** A note, as of a marimba: when it is struck, its pitch, and how long it rings. */
type Note = [at: number, hertz: number, seconds: number];

const [G4, C5, E5, G5, C6] = [392, 523.25, 659.25, 783.99, 1046.5];

/** They ask for attention, and only a win is celebrated. */
const CALLS = {
  plain: [[0, E5, 0.25]],
  loud: [
    [0, G5, 0.25],
    [0.12, G5, 0.45],
  ],
  win: [
    [0, G4, 0.3],
    [0.12, C5, 0.3],
    [0.24, E5, 0.3],
    [0.36, G5, 0.4],
    [0.6, E5, 1],
    [0.6, C6, 1.1],
  ],
} satisfies Record<string, Note[]>;

/** A wooden bar also rings, more softly, two octaves up. */
const PARTIALS = [
  { multiple: 1, gain: 0.3 },
  { multiple: 4, gain: 0.04 },
];

/** Any faster, and a note clicks. */
const STRIKE_SECONDS = 0.005;

export function playCall(kind: 'plain' | 'loud' | 'win'): void {
  const output = openOutput();
  if (!output) return;
  const audio = output.context;

  for (const [at, hertz, seconds] of CALLS[kind]) {
    for (const { multiple, gain } of PARTIALS) {
      const start = audio.currentTime + at;
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(gain, start + STRIKE_SECONDS)
        .exponentialRampToValueAtTime(0.001, start + seconds);
      const tone = new OscillatorNode(audio, { frequency: hertz * multiple });
      tone.connect(volume).connect(output);
      tone.start(start);
      tone.stop(start + seconds);
    }
  }
}
