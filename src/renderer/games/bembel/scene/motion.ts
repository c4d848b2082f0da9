import type { CanId, Move } from '#shared/games/bembel/types.ts';

export type Motion =
  /** The die follows its trajectory. */
  | { type: 'roll' }
  /** A can hops square by square, or leaps out of its depot, and knocks aside any can that it strikes. */
  | { type: 'hop'; side: number; move: Move }
  /** The struck can pours half into the striker's glass, and then goes to its depot or is crushed. */
  | { type: 'pour'; victim: CanId; side: number; move: Move };
