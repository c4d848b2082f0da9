import { z } from 'zod';
import { action, face, index, text } from '../../engine/fields.ts';
import type { Face, Player } from '../../engine/rules.ts';
import type { GrowingList } from './growing-list.ts';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 24;

export const optionsSchema = z.strictObject({});
export type BiscuitOptions = z.infer<typeof optionsSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  action('roll', { dice: z.tuple([face, face]) }),
  action('give', { to: z.array(index) }),
  action('challenge', { player: index }),
  action('last', { player: index }),
  action('invent', { text }),
  action('broke', { player: index, rule: index }),
  action('nominate', { player: index }),
  action('join', { name: text, after: index }),
  action('leave', { player: index }),
  action('end', {}),
]);
export type BiscuitAction = z.infer<typeof actionSchema>;

export type Dice = [Face, Face];

export interface Drinker {
  player: Player;
  drinks: number;
}

export type Phase =
  | { awaiting: 'opening' | 'roll' | 'challenge' | 'last' | 'invent' }
  | { awaiting: 'give'; drinks: number }
  | { awaiting: 'rival-roll'; rival: Player }
  | { awaiting: 'challenger-roll'; rival: Player; toBeat: number }
  | { awaiting: null };

/** What the recap tells. */
export type Story = Record<'rolls' | 'sevens' | 'doubles' | 'duels' | 'reigns' | 'breaches', number>;

export interface BiscuitState {
  phase: Phase;
  /** Those at the table, clockwise. */
  circle: Drinker[];
  roller: Player;
  biscuit: Player | null;
  /** The invented rules. */
  rules: GrowingList<string>;
  leavers: GrowingList<Drinker>;
  story: Story;
}

/** Why someone drinks, with the rule that says so. */
export const DRINK_RULES = {
  three: 'BI-2',
  everyone: 'BI-3',
  broke: 'BI-4',
  given: 'BI-5',
  'lost-challenge': 'BI-6',
  slowest: 'BI-7',
  right: 'BI-8',
  roller: 'BI-8',
  left: 'BI-8',
} as const;
export type DrinkCause = keyof typeof DRINK_RULES;

export type BiscuitEvent =
  | { type: 'rolled'; rule: 'BI-1' | 'BI-6' | 'BI-9'; player: Player; dice: Dice }
  /** Each of `players` takes `drinks`. */
  | { type: 'drinks'; rule: (typeof DRINK_RULES)[DrinkCause]; cause: DrinkCause; players: Player[]; drinks: number }
  | { type: 'biscuit'; rule: 'BI-1' | 'BI-7' | 'BI-10'; player: Player }
  | { type: 'relieved'; rule: 'BI-2' | 'BI-11'; player: Player }
  | { type: 'must-invent'; rule: 'BI-4'; player: Player }
  | { type: 'invented'; rule: 'BI-4'; player: Player; text: string }
  | { type: 'broke'; rule: 'BI-4'; player: Player; text: string }
  | { type: 'must-give'; rule: 'BI-5'; player: Player; drinks: number }
  | { type: 'must-challenge'; rule: 'BI-6'; player: Player }
  | { type: 'challenged'; rule: 'BI-6'; player: Player; rival: Player }
  | { type: 'duel'; rule: 'BI-6'; player: Player; total: number; rival: Player; rivalTotal: number }
  | { type: 'thumbs'; rule: 'BI-7' }
  | { type: 'passed'; rule: 'BI-1' | 'BI-9' | 'BI-11'; to: Player }
  | { type: 'joined'; rule: 'BI-11'; player: Player; name: string; after: Player }
  | { type: 'left'; rule: 'BI-11'; player: Player }
  | { type: 'over'; rule: 'BI-11' };
