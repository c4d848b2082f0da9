import { Vec3, type Quaternion } from 'cannon-es';
import { POSE } from '../trajectory.ts';
import type { CupBody } from './cup-body.ts';
import type { Flight } from './flight.ts';
import { DIE_EDGE } from './pitch.ts';
import type { TossBodies } from './bodies.ts';

const base = new Vec3();

function writePose(track: Float32Array, offset: number, at: Vec3, turn: Quaternion): void {
  track[offset] = at.x * DIE_EDGE;
  track[offset + 1] = at.y * DIE_EDGE;
  track[offset + 2] = at.z * DIE_EDGE;
  track[offset + 3] = turn.x;
  track[offset + 4] = turn.y;
  track[offset + 5] = turn.z;
  track[offset + 6] = turn.w;
}

interface CupTrack {
  cup: CupBody;
  first: Float32Array;
  /** Undefined until the cup moves. */
  track?: Float32Array;
}

/** Records the poses of the die and the cups in metres. The first frame is taken on construction. */
export class PoseRecorder {
  readonly #bodies: TossBodies;
  readonly #die: Float32Array;
  readonly #cups: CupTrack[];
  #length = 0;

  constructor(bodies: TossBodies, mostFrames: number) {
    this.#bodies = bodies;
    this.#die = new Float32Array((mostFrames + 1) * POSE);
    this.#cups = bodies.cups.map((cup) => {
      const first = new Float32Array(POSE);
      writePose(first, 0, cup.onAxis(0, base), cup.quaternion);
      return { cup, first };
    });
    this.addFrame();
  }

  addFrame(): void {
    const { position, quaternion } = this.#bodies.die;
    writePose(this.#die, this.#length, position, quaternion);
    for (const cupTrack of this.#cups) {
      const { cup } = cupTrack;
      if (!cup.moved) continue;
      cupTrack.track ??= this.#stillSoFar(cupTrack.first);
      writePose(cupTrack.track, this.#length, cup.onAxis(0, base), cup.quaternion);
    }
    this.#length += POSE;
  }

  tracks(): Pick<Flight, 'die' | 'cups'> {
    return {
      die: this.#die.slice(0, this.#length),
      cups: this.#cups.map(({ track }) => track?.slice(0, this.#length)),
    };
  }

  #stillSoFar(pose: Float32Array): Float32Array {
    const track = new Float32Array(this.#die.length);
    for (let offset = 0; offset < this.#length; offset += POSE) track.set(pose, offset);
    return track;
  }
}
