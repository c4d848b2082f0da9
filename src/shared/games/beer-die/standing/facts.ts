import type { Refusal } from '../../../engine/game';
import { firstClash } from '../fields';
import { notOn, type Team } from '../teams';
import type { StandingOptions, Toss } from './types';

/** Refuses a toss whose facts cannot all be true. */
export function clashIn(toss: Toss, defenders: Team, options: StandingOptions): Refusal | undefined {
  const { landed, end, fifa, tink, ownTink, fieldGoal } = toss;
  const has = (field: keyof Toss): boolean => toss[field] !== undefined;
  const leftTable = end === 'caught' || end === 'dropped';
  const missed = landed === 'off' && !fifa;
  return firstClash([
    [has('fifa') && !options.fifa, 'This table does not play FIFA.'],
    [has('fifa') && landed !== 'off', 'Only a toss that misses the table can be kicked.'],
    [notOn(defenders, fifa?.kicker), 'The "kicker" must be on the defending team.'],
    [missed && !leftTable, 'A toss that missed everything and was not kicked is either caught or dropped.'],
    [
      missed && (has('cup') || tink || ownTink || fieldGoal),
      'A toss that missed everything and was not kicked has no cup, tink or field goal.',
    ],
    [end === 'cup' && !has('cup'), 'Say whose "cup" the die went into.'],
    [has('how') && end !== 'dropped', 'Only a dropped die has a "how".'],
    [has('defender') && !leftTable, 'Only a caught or dropped die names a "defender".'],
    [notOn(defenders, toss.defender), 'The "defender" must be on the defending team.'],
  ]);
}
