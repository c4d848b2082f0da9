import { z } from 'zod';
import { contestSchema, teamSchema } from './contest.ts';

export const FORMATS = ['single', 'double', 'round-robin'] as const;
export type Format = (typeof FORMATS)[number];

export const FEWEST_TEAMS = 3;
export const MOST_TEAMS = 16;

export const tournamentSchema = contestSchema.extend({
  format: z.enum(FORMATS),
  /** By seed. The first get the byes. */
  teams: z.array(teamSchema).min(FEWEST_TEAMS).max(MOST_TEAMS),
  /** Teams, in the order that they withdrew. */
  withdrawn: z.array(z.string()).default([]),
});
export type Tournament = z.infer<typeof tournamentSchema>;
