import { sumBy } from 'es-toolkit';
import type { Contact, IsotropicBody } from '../contact.ts';
import type { Obstacle, TossBodies } from './bodies.ts';
import { GRAVITY_IN_EDGES } from './units.ts';

const kinetic = ({ mass, velocity, angularVelocity, inverseInertia }: IsotropicBody): number =>
  (mass * velocity.lengthSquared() + angularVelocity.lengthSquared() / inverseInertia) / 2;

const energy = (body: IsotropicBody): number => kinetic(body) + body.mass * GRAVITY_IN_EDGES * body.position.y;

export function slow({ velocity, angularVelocity }: IsotropicBody, share: number): void {
  velocity.scale(share, velocity);
  angularVelocity.scale(share, angularVelocity);
}

/**
 * A bounce with friction can make energy, and so can undoing an overlap. This takes a step, and then slows the bodies
 * that gained any. The die and the cups that it pressed on count as one, and other cups alone.
 */
export function withoutGainingEnergy({ die, cups }: TossBodies, step: () => readonly Contact<Obstacle>[]): void {
  const measured = [die, ...cups].map((body) => ({ body, before: energy(body) }));
  const pressedOn = step().map(({ other, pressed }) => pressed && other?.body);
  const awake = measured.filter(({ body }) => !body.asleep);
  for (const group of Map.groupBy(awake, ({ body }) => (pressedOn.includes(body) ? die : body)).values()) {
    const gain = sumBy(group, ({ body, before }) => energy(body) - before);
    const moving = sumBy(group, ({ body }) => kinetic(body));
    if (gain > 0) for (const { body } of group) slow(body, gain < moving ? Math.sqrt(1 - gain / moving) : 0);
  }
}
