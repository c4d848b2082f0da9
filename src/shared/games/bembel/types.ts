import { z } from 'zod';
import { action, face, index } from '../../engine/fields.ts';
import type { Face, Player } from '../../engine/rules.ts';

export const COLOURS = ['pur', 'cola', 'schorle', 'kirsche'] as const;
export type Colour = (typeof COLOURS)[number];

export const MODES = ['classic', 'groups', 'each'] as const;
export type Mode = (typeof MODES)[number];

export const RING = 40;
export const HOUSE = 4;
export const FULL_CAN = 500;
export const GLASS = 250;
export const TRIES = 3;

export const optionsSchema = z.strictObject({
  mode: z.enum(MODES).default('classic'),
  colours: z.array(z.enum(COLOURS)).optional(),
  cans: z.int().min(1).max(HOUSE).optional(),
});
export type BembelOptions = z.infer<typeof optionsSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  action('roll', { dice: z.tuple([face]) }),
  action('move', { can: index }),
  action('roll-off', {}),
]);
export type BembelAction = z.infer<typeof actionSchema>;

/** A number is steps from the can's own start square: 0 to 39 on the ring, 40 to 43 in the house. */
export type Place = number | 'depot' | 'gone';

export interface Can {
  at: Place;
  ml: number;
}

/** The owner of a set of cans: a player, or a group that takes turns. */
export interface Side {
  colour: Colour;
  players: Player[];
  cans: Can[];
}

export interface CanId {
  side: number;
  can: number;
}

export interface Board {
  mode: Mode;
  sides: Side[];
}

export interface Move {
  can: number;
  from: Place;
  to: number;
  strikes?: CanId;
}

export type Obligation = 'clear-start' | 'enter' | 'strike';

/** The moves that a roll allows, and the obligation that narrowed them, if one did. */
export interface AllowedMoves {
  moves: Move[];
  obligation?: Obligation;
}

/** A round of rolling for the highest face: to start the match, or to settle a tie. */
export interface Bidding {
  awaiting: 'opening' | 'roll-off';
  rivals: Player[];
  faces: Face[];
}

export interface Rolling {
  awaiting: 'roll';
  side: number;
  /** Rolls already spent on getting a six. */
  misses: number;
}

export interface Moving extends AllowedMoves {
  awaiting: 'move';
  side: number;
  roll: Face;
}

export interface Over {
  awaiting: null;
  /** Sides, not players. */
  winners: number[];
}

export interface BembelState extends Board {
  phase: Bidding | Rolling | Moving | Over;
  /** For each side, the player who has its current or next turn. */
  movers: Player[];
  /** Millilitres per player. */
  drunk: number[];
}

export type BembelEvent =
  | { type: 'bid'; rule: 'BE-1' | 'BE-8'; player: Player; face: Face }
  | { type: 'tied'; rule: 'BE-1' | 'BE-8'; players: Player[] }
  | { type: 'starts'; rule: 'BE-1'; player: Player }
  | { type: 'missed'; rule: 'BE-3'; player: Player; face: Face; triesLeft: number }
  | { type: 'stuck'; rule: 'BE-7'; player: Player; face: Face }
  | { type: 'rolled'; rule: 'BE-4'; player: Player; face: Face; choice: AllowedMoves }
  | { type: 'moved'; rule: 'BE-4' | 'BE-6'; player: Player; side: number; move: Move }
  | { type: 'struck'; rule: 'BE-5'; player: Player; victim: CanId; gone: boolean }
  | { type: 'again'; rule: 'BE-7'; player: Player }
  | { type: 'over'; rule: 'BE-8'; winners: Player[] };
