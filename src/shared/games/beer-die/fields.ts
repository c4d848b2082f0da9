import { z } from 'zod';
import { text } from '../../engine/fields.ts';
import { t } from '../../text/index.ts';
import { HEIGHTS, HIGHEST_TARGET, MOST, WINNING_MARGIN } from './numbers.ts';
import { PLAYERS, TEAMS } from './teams.ts';

const NO_PLAYER = { error: (): string => t('must be one of the four players, 0 to 3') };

export const player = z.int(NO_PLAYER).min(0, NO_PLAYER).lt(PLAYERS.length, NO_PLAYER);
export const team = z.literal(TEAMS, { error: () => t('must be team 0 or team 1') });
export const target = z.int().min(1).max(HIGHEST_TARGET);

const between = (least: number, most: number, what: 'sips' | 'points'): z.ZodInt => {
  const complaint = {
    error: (): string =>
      what === 'sips'
        ? t('must be from {least} to {most} sips', { least, most })
        : t('must be from {least} to {most} points', { least, most }),
  };
  return z.int(complaint).min(least, complaint).max(most, complaint);
};

export const margin = between(1, MOST.margin, 'points').default(WINNING_MARGIN);
/** What a way of scoring is worth. The ordinary way is worth at least 1, so that every match can end. */
export const worth = (least: 0 | 1): z.ZodInt => between(least, MOST.points, 'points');
export const inCup = (what: 'sips' | 'points'): z.ZodInt => between(1, MOST.inCup, what);
export const wording = (letters: number): z.ZodString =>
  text.max(letters, { error: () => t('must be at most {letters} letters long', { letters }) });

/** Metres above the ground. Only the simulated toss measures it; at a real table the room calls it. */
export const height = z.number().min(HEIGHTS.least).max(HEIGHTS.most);
