import { z } from 'zod';
import { action, face, flag } from '../../../engine/fields.ts';
import type { Face, Player, Ruling } from '../../../engine/rules.ts';
import type { Step } from '../../../engine/steps.ts';
import { height, inCup, margin, player, target, team, wording, worth } from '../fields.ts';
import { MOST, STANDING } from '../numbers.ts';
import type { ByTeam, Team } from '../teams.ts';

export const GUESSES = ['high', 'low'] as const;
export const LANDINGS = ['far', 'short', 'line', 'off'] as const;
export const ENDS = ['caught', 'dropped', 'stayed', 'cup'] as const;
const MISSES = ['floor', 'two-hands', 'trap', 'over-table', 'retouched'] as const;
export const BOBBLES = ['accidental', 'deliberate'] as const;
export const CONTACTS = ['pick', 'moving-pick', 'tackle'] as const;
const PARTS = ['foot', 'head', 'other'] as const;

export type Guess = (typeof GUESSES)[number];
export type Contact = (typeof CONTACTS)[number];

const pointsSchema = z.strictObject({
  plain: worth(1).default(STANDING.points.plain),
  tink: worth(0).default(STANDING.points.tink),
  'field-goal': worth(0).default(STANDING.points['field-goal']),
  sink: worth(0).default(STANDING.points.sink),
  fifa: worth(0).default(STANDING.points.fifa),
  'failed-fifa': worth(0).default(STANDING.points['failed-fifa']),
});

export const optionsSchema = z.strictObject({
  target: target.default(STANDING.target),
  fifa: z.boolean().default(true),
  cups: z.enum(['glass', 'plastic']).default('glass'),
  bobbles: z.enum(['allowed', 'accidental', 'none']).default('allowed'),
  spitFives: z.boolean().default(false),
  picks: z.boolean().default(false),
  extremeBobbles: z.boolean().default(false),
  /** The height to beat. */
  height: height.optional(),
  margin,
  points: pointsSchema.prefault({}),
  pointsInCup: inCup('points').default(STANDING.pointsInCup),
  forfeit: wording(MOST.forfeitLetters).default(STANDING.forfeit),
});
export type StandingOptions = z.infer<typeof optionsSchema>;

const kickSchema = z.strictObject({
  kicker: player,
  kicks: z.int().min(1).optional(),
  part: z.enum(PARTS).optional(),
  table: flag,
});
export type Kick = z.infer<typeof kickSchema>;

const tossSchema = action('toss', {
  by: player.optional(),
  low: flag,
  landed: z.enum(LANDINGS),
  end: z.enum(ENDS),
  cup: player.optional(),
  tink: flag,
  ownTink: flag,
  fieldGoal: flag,
  how: z.enum(MISSES).optional(),
  bobble: z.enum(BOBBLES).optional(),
  contact: z.enum(CONTACTS).optional(),
  fifa: kickSchema.optional(),
  defender: player.optional(),
});
export type Toss = z.infer<typeof tossSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  action('call', { team, guess: z.enum(GUESSES), face }),
  tossSchema,
  action('retoss', {}),
  action('blitz', { by: player.optional(), cup: player.optional() }),
  action('spit', { face }),
  action('forfeit', { accept: z.boolean() }),
]);
export type StandingAction = z.infer<typeof actionSchema>;

export type Phase =
  | { awaiting: 'call' }
  | { awaiting: 'toss' }
  | { awaiting: 'spit'; owner: Player }
  /** `owing` is the tosser, and the partner too if it was the partner's cup. */
  | { awaiting: 'forfeit'; tosser: Player; owing: Player[] }
  | { awaiting: null; winner: Team; skunk: boolean };

export interface StandingState {
  options: StandingOptions;
  phase: Phase;
  /** Those still to toss in this round, in order. Empty until the call. */
  tossers: Player[];
  score: ByTeam<number>;
  toGo: ByTeam<number>;
  fifas: ByTeam<number>;
  beers: number[];
  blitzed: boolean[];
  /** Each player's ST-6 sinks. */
  sinks: number[];
}

/** The ways to score, with the rule for each. */
export const SCORE_RULES = {
  sink: 'ST-6',
  plain: 'ST-7',
  tink: 'ST-7',
  'field-goal': 'ST-7',
  fifa: 'ST-8',
  'failed-fifa': 'ST-8',
} as const satisfies Record<keyof typeof STANDING.points, string>;
export type Way = keyof typeof SCORE_RULES;

/** Why a toss did not score, with the rule that says so. */
export const NO_POINT_RULES = {
  low: 'ST-5',
  short: 'ST-5',
  line: 'ST-5',
  'own-cup': 'ST-6',
  off: 'ST-7',
  caught: 'ST-7',
  stayed: 'ST-7',
  'own-tink': 'ST-7',
  pick: 'ST-7',
  'moving-pick': 'ST-7',
  tackle: 'ST-7',
  'kick-not-caught': 'ST-8',
  'kick-own-tink': 'ST-8',
  'caught-by-kicker': 'ST-8',
  'too-many-kicks': 'ST-8',
  'not-foot-or-head': 'ST-8',
  'no-fifas-left': 'ST-8',
  'fifa-cannot-win': 'ST-8',
} as const;
export type NoPointReason = keyof typeof NO_POINT_RULES;

/** Why someone kills and fills, with the rule that says so. */
export const BEER_RULES = {
  'dead-sink': 'ST-5',
  'own-cup': 'ST-6',
  sink: 'ST-9',
  countdown: 'ST-9',
  spit: 'ST-10',
  blitz: 'ST-11',
} as const;
export type BeerCause = keyof typeof BEER_RULES;

export type StandingEvent =
  | { type: 'called'; rule: 'ST-1'; team: Team; guess: Guess; face: Face; first: Team }
  /** `toss` has `by` filled in, and for a caught FIFA the `defender`. */
  | { type: 'tossed'; rule: 'ST-2'; player: Player; toss: Toss }
  | { type: 'retoss'; rule: 'ST-2'; team: Team }
  | { type: 'bounced-out'; rule: 'ST-3'; cup: Player; countsAs: 'sunk' | 'tink' | 'own-tink' }
  | { type: 'self-sink'; rule: 'ST-4'; player: Player; cup: Player; owing: Player[] }
  | { type: 'forfeit'; rule: 'ST-4'; players: Player[]; accepted: boolean }
  | { type: 'points'; rule: (typeof SCORE_RULES)[Way]; team: Team; way: Way; points: number; score: ByTeam<number> }
  | { type: 'bad-bobble'; rule: 'ST-7'; team: Team; bobble: (typeof BOBBLES)[number] }
  | { type: 'no-point'; rule: (typeof NO_POINT_RULES)[NoPointReason]; reason: NoPointReason }
  | { type: 'kill-and-fill'; rule: (typeof BEER_RULES)[BeerCause]; cause: BeerCause; players: Player[] }
  | { type: 'must-spit'; rule: 'ST-10'; player: Player }
  | { type: 'spat'; rule: 'ST-10'; player: Player; face: Face; safe: boolean }
  | { type: 'blitz'; rule: 'ST-11'; player: Player; cup?: Player }
  | { type: 'skunk'; rule: 'ST-12'; team: Team }
  | { type: 'over'; rule: 'ST-4' | 'ST-7'; team: Team; winners: Player[] };

export type Result = Ruling<StandingState, StandingEvent>;
export type StandingStep = Step<StandingState, StandingEvent>;
