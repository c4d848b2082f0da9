import { Quaternion, Vec3, type Body } from 'cannon-es';
import { edges } from './units.ts';

/** A body that keeps this close to one pose for this long is at rest. A die balanced on an edge falls off it sooner. */
const STILL = { distance: edges(0.001), angle: 0.08, seconds: 0.18 };

const SAME_TURN = Math.cos(STILL.angle / 2);

/** Tells when a body is at rest by its pose, not by its speed, since a die that is wedged in a cup may quiver. */
export class RestDetector {
  /** The time from which the body is at rest, unless it moves again. */
  from = STILL.seconds;

  readonly #body: Body;
  readonly #position = new Vec3();
  readonly #turn = new Quaternion();

  constructor(body: Body) {
    this.#body = body;
  }

  watch(time: number): void {
    const { position, quaternion } = this.#body;
    const { x, y, z, w } = this.#turn;
    const agreement = Math.abs(x * quaternion.x + y * quaternion.y + z * quaternion.z + w * quaternion.w);
    if (agreement > SAME_TURN && position.distanceSquared(this.#position) < STILL.distance ** 2) return;
    this.#position.copy(position);
    this.#turn.copy(quaternion);
    this.from = time + STILL.seconds;
  }
}
