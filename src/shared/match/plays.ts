import { z } from 'zod';
import type { AnyAction } from '../engine/rules.ts';
import { seeded, type Random } from '../random.ts';

export const playSchema = z.looseObject({ type: z.string() });

/** What a person or a bot does: part of a simulated throw, or an `act`, which records an action as it is. */
export type Play = z.infer<typeof playSchema>;

export const act = <Action extends AnyAction>(action: Action): Play => ({ type: 'act', action });

export const actionOf = (play: Play): AnyAction | undefined =>
  play.type === 'act' ? (play.action as AnyAction) : undefined;

const playsSchema = z.array(playSchema).catch([]);
const automaticSchema = z.object({ meta: z.object({ automatic: z.literal(true) }) });

export const isSimulated = ({ meta }: AnyAction): boolean => meta?.plays !== undefined;

/** The plays that made up a simulated throw: its release, what was done in the air, and any amendments. */
export const playsOf = ({ meta }: AnyAction): Play[] => (meta?.plays ? playsSchema.parse(meta.plays) : []);

/** No person had a hand in it. */
export const wasAutomatic = (action: unknown): boolean => automaticSchema.safeParse(action).success;

/** The luck of one play in a match's n-th simulated throw. */
export const luckOf = (seed: string, nthThrow: number, play: number): Random => seeded(seed, 'roll', nthThrow, play);
