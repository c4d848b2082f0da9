import { debounce } from 'es-toolkit';
import { useHost } from '../ui/host.ts';

const IDLE_MS = 5000;

let output: { audio: AudioContext; master: GainNode } | undefined;

// A running context costs processor time even when it is silent.
const suspendSoon = debounce(() => void output?.audio.suspend(), IDLE_MS);

function connect(): NonNullable<typeof output> {
  const audio = new AudioContext();
  const master = new GainNode(audio);
  master.connect(audio.destination);
  return { audio, master };
}

/** What every sound plays into, at the volume that is set. There is none while the sound is off. */
export function openOutput(): AudioNode | undefined {
  const { sound, volume } = useHost.getState().settings;
  if (!sound || volume === 0) return undefined;
  const { audio, master } = (output ??= connect());
  // Squared, the steps sound about even.
  master.gain.value = volume ** 2;
  void audio.resume();
  suspendSoon();
  return master;
}
