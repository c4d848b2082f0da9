import { z } from 'zod';
import { action, face, flag, text } from '../../../engine/fields.ts';
import { FACES, type Face, type Player, type Ruling } from '../../../engine/rules.ts';
import type { Step } from '../../../engine/steps.ts';
import { t } from '../../../text/index.ts';
import { height, inCup, margin, player, target, team, wording, worth } from '../fields.ts';
import { MOST, SEATED } from '../numbers.ts';
import type { ByTeam, Team } from '../teams.ts';

export const FAULTS = ['whip', 'short', 'overhand', 'two-hands', 'stood'] as const;
export const RESULTS = ['caught', 'dropped', 'out', 'stayed', 'heinous', 'plunk', 'spill', 'own-cup'] as const;
export const MISSES = ['floor', 'two-hands', 'trap', 'both-partners', 'stood'] as const;
export const MOST_PLINKS = 9;

export type ThrowResult = (typeof RESULTS)[number];
export type Miss = (typeof MISSES)[number];

export const optionsSchema = z.strictObject({
  target: target.default(SEATED.target),
  starter: player.default(0),
  flicks: z.boolean().default(false),
  multiples: z.boolean().default(false),
  spectators: z.boolean().default(false),
  /** A low ceiling: a throw that reaches it is never a whip. */
  height: height.optional(),
  margin,
  points: z
    .strictObject({ dropped: worth(1).default(SEATED.points.dropped), plunk: worth(0).default(SEATED.points.plunk) })
    .prefault({}),
  sipsInCup: inCup('sips').default(SEATED.sipsInCup),
  bannedWords: z
    .array(wording(MOST.wordLetters))
    .max(MOST.words, { error: () => t('must be at most {most} words', { most: MOST.words }) })
    .default([...SEATED.bannedWords]),
});
export type SeatedOptions = z.infer<typeof optionsSchema>;

const throwSchema = action('throw', {
  by: player.optional(),
  faults: z.array(z.enum(FAULTS)).optional(),
  result: z.enum(RESULTS),
  plinks: z.int().min(0).max(MOST_PLINKS).optional(),
  ownPlink: flag,
  offCup: flag,
  how: z.enum(MISSES).optional(),
  cup: player.optional(),
  shallow: flag,
  face: face.optional(),
  touchedBy: player.optional(),
  returnedTo: player.optional(),
  defender: player.optional(),
});
export type Throw = z.infer<typeof throwSchema>;

export const actionSchema = z.discriminatedUnion('type', [
  throwSchema,
  action('spit', { face: z.literal([...FACES, 'off']) }),
  action('possession', { player }),
  action('flick', { team }),
  action('said', { player, words: z.string().optional() }),
  action('five', { player }),
  action('spectator', { name: text }),
]);
export type SeatedAction = z.infer<typeof actionSchema>;

/** Partners drink together, so this is the cup of either. */
export interface Cup {
  /** Sips still in it. */
  level: number;
  marks: number;
}

export interface SeatedState {
  options: SeatedOptions;
  phase: { awaiting: 'throw' } | { awaiting: 'spit'; owner: Player } | { awaiting: null; winner: Team };
  /** SE-1: the order of throwing, which runs across the table in a Z. */
  order: Player[];
  /** Who throws next. */
  thrower: Player;
  score: ByTeam<number>;
  cups: ByTeam<Cup>;
  /** Sips per member. */
  drunk: ByTeam<number>;
  /** Sips that the last action marked on the current cup, less those flicked since. */
  flickable: ByTeam<number>;
  plunks: number[];
}

/** SE-4: what costs the throwers a sip. */
export type Offence = (typeof FAULTS)[number] | 'out-of-order' | 'heinous';

/** Why a team chugs, with the rule that says so. */
export const CHUG_RULES = { bizz: 'SE-6', plunk: 'SE-7', spit: 'SE-8', 'own-cup': 'SE-10', said: 'SE-12' } as const;
export type ChugCause = keyof typeof CHUG_RULES;

export type FullCupCause = keyof typeof SEATED.fullCups;

/** SE-11: what stood between a throw and a point. */
export type NoPointReason = Offence | Exclude<ThrowResult, 'dropped'> | 'plink' | 'own-plink';

/** `drunk` is always the sips that each partner really swallows. */
export type SeatedEvent =
  | { type: 'thrown'; rule: 'SE-1'; player: Player; result: ThrowResult; how?: Miss; defender?: Player }
  /** One event for each mark but a cup's last. */
  | { type: 'sip'; rule: 'SE-4' | 'SE-5'; team: Team; cause: Offence | 'plink' }
  | { type: 'last-mark'; rule: 'SE-2'; team: Team; cause: Offence | 'plink'; drunk: number }
  | { type: 'off-cup'; rule: 'SE-5'; team: Team }
  | { type: 'flicked'; rule: 'SE-3'; team: Team }
  /** `player` brought it about: by the last touch, the throw, the spit or the word. */
  | { type: 'chug'; rule: (typeof CHUG_RULES)[ChugCause]; team: Team; cause: ChugCause; player: Player; drunk: number }
  | { type: 'full-cups'; rule: 'SE-7' | 'SE-9'; team: Team; cause: FullCupCause; cups: number; drunk: number }
  | { type: 'plunk'; rule: 'SE-7'; player: Player; cup: Player; waived: Offence[] }
  | { type: 'spat'; rule: 'SE-8'; player: Player; face: Face | 'off'; safe: boolean }
  | { type: 'point'; rule: 'SE-11'; team: Team; player: Player; points: number; score: ByTeam<number> }
  | { type: 'no-point'; rule: 'SE-11'; team: Team; reasons: NoPointReason[] }
  | { type: 'said'; rule: 'SE-12'; player: Player; words?: string; banned: boolean }
  | { type: 'possession'; rule: 'SE-13'; player: Player; newOrder: boolean }
  | { type: 'spectator'; rule: 'SE-14'; name: string }
  | { type: 'over'; rule: 'SE-11'; team: Team; winners: Player[] };

export type Result = Ruling<SeatedState, SeatedEvent>;
export type SeatedStep = Step<SeatedState, SeatedEvent>;
