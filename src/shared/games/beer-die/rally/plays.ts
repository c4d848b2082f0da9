import { z } from 'zod';
import { player, team } from '../fields.ts';
import { GUESSES } from '../standing/types.ts';

/** The three things that a thrower sets. Each changes one thing about the flight, so that they are quickly learnt. */
export const aimSchema = z.strictObject({
  /** From -1, wide of the table on the left, to 1. */
  across: z.number().min(-1).max(1),
  /** How high: from 0, far too flat, to 1. */
  arc: z.number().min(0).max(1),
  /** How far: from 0, short, to 1, beyond the table. */
  power: z.number().min(0).max(1),
});
export type Aim = z.infer<typeof aimSchema>;

const spot = z.strictObject({ x: z.number().min(-5).max(5), z: z.number().min(-5).max(5) });

/** A place in the plane in which hands move. */
export type Spot = z.infer<typeof spot>;

export const beerDiePlaySchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('toss'), aim: aimSchema, by: player.optional(), blitz: z.boolean().optional() }),
  // Lets the die fall on the table: a spit, or the opening roll with the guess of team 0.
  z.strictObject({ type: z.literal('drop'), guess: z.enum(GUESSES).optional() }),
  // A catch, a kick or a block, whichever the flight calls for. `time` is the rally's own.
  z.strictObject({ type: z.literal('reach'), player, leg: z.int().min(0), time: z.number().min(0), hand: spot }),
  // Nobody did anything before the rally's `until`.
  z.strictObject({ type: z.literal('wait') }),
  // Somebody on this team left their seat during the throw just made.
  z.strictObject({ type: z.literal('stood'), team }),
]);
export type BeerDiePlay = z.infer<typeof beerDiePlaySchema>;
