import { Vec3, type Quaternion } from 'cannon-es';
import { POSE } from '../trajectory';
import type { Flight } from './flight';
import { DIE_EDGE } from './pitch';
import type { Yard } from './yard';

const base = new Vec3();

function shoot(poses: number[], at: Vec3, turn: Quaternion): void {
  poses.push(at.x * DIE_EDGE, at.y * DIE_EDGE, at.z * DIE_EDGE, turn.x, turn.y, turn.z, turn.w);
}

/** Records a yard's poses in metres, starting with those that it has now. */
export class Film {
  readonly #yard: Yard;
  readonly #die: number[] = [];
  readonly #cups;

  constructor(yard: Yard) {
    this.#yard = yard;
    shoot(this.#die, yard.die.position, yard.die.quaternion);
    this.#cups = yard.cups.map((cup) => {
      const first: number[] = [];
      shoot(first, cup.onAxis(0, base), cup.quaternion);
      return { cup, first, sinceMoved: [] as number[] };
    });
  }

  addFrame(): void {
    const { position, quaternion } = this.#yard.die;
    shoot(this.#die, position, quaternion);
    for (const { cup, sinceMoved } of this.#cups) if (cup.moved) shoot(sinceMoved, cup.onAxis(0, base), cup.quaternion);
  }

  tracks(): Pick<Flight, 'die' | 'cups'> {
    const { length } = this.#die;
    const cups = this.#cups.map(({ cup, first, sinceMoved }) => {
      if (!cup.moved) return undefined;
      const track = new Float32Array(length);
      const moved = length - sinceMoved.length;
      for (let offset = 0; offset < moved; offset += POSE) track.set(first, offset);
      track.set(sinceMoved, moved);
      return track;
    });
    return { die: new Float32Array(this.#die), cups };
  }
}
