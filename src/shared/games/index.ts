import { z } from 'zod';
import { check } from '../engine/check.ts';
import { readJson } from '../engine/json.ts';
import { recordPastLimits } from '../engine/limits.ts';
import { recordSchema, setupSchema, type MatchRecord } from '../engine/record.ts';
import { verdictOf, type Fault, type Verdict } from '../engine/referee.ts';
import { isRefusal, type Refusal } from '../engine/rules.ts';
import type { Game } from '../match/game.ts';
import { t } from '../text/index.ts';
import { GAMES } from './registry.ts';

export type GameId = keyof typeof GAMES;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

/** For a setup, record or summary that has been checked, and so names a game that exists. */
export const gameOf = ({ game }: { game: string }): Game => GAMES[game as GameId];

const known = { game: z.enum(GAME_IDS) as z.ZodType<string> };
export const knownSetupSchema = setupSchema.extend(known);
const knownRecordSchema = recordSchema.extend(known);

export const checkRecord = (json: unknown): MatchRecord | Refusal =>
  recordPastLimits(json) ?? check(knownRecordSchema, json, () => t('the record'));

export function readRecord(bytes: Uint8Array): MatchRecord | Refusal {
  const read = readJson(bytes);
  return isRefusal(read) ? read : checkRecord(read.json);
}

export const judge = (record: MatchRecord): Verdict | Fault => verdictOf(gameOf(record).rules, record);
