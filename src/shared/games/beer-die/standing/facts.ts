import { refuse, type Refusal } from '../../../engine/rules.ts';
import { t } from '../../../text/index.ts';
import { notOn, type Team } from '../teams.ts';
import type { StandingOptions, Toss } from './types.ts';

/** Refuses a toss whose facts cannot all be true. */
export function clashIn(toss: Toss, defenders: Team, options: StandingOptions): Refusal | undefined {
  const { landed, end, fifa, tink, ownTink, fieldGoal } = toss;
  const has = (field: keyof Toss): boolean => toss[field] !== undefined;
  const leftTable = end === 'caught' || end === 'dropped';
  const missed = landed === 'off' && !fifa;
  if (has('fifa') && !options.fifa) return refuse(t('This table does not play FIFA.'));
  if (has('fifa') && landed !== 'off') return refuse(t('Only a toss that misses the table can be kicked.'));
  if (notOn(defenders, fifa?.kicker)) return refuse(t('The "kicker" must be on the defending team.'));
  if (missed && !leftTable)
    return refuse(t('A toss that missed everything and was not kicked is either caught or dropped.'));
  if (missed && (has('cup') || tink || ownTink || fieldGoal))
    return refuse(t('A toss that missed everything and was not kicked has no cup, tink or field goal.'));
  if (end === 'cup' && !has('cup')) return refuse(t('Say whose "cup" the die went into.'));
  if (has('how') && end !== 'dropped') return refuse(t('Only a dropped die has a "how".'));
  if (has('defender') && !leftTable) return refuse(t('Only a caught or dropped die names a "defender".'));
  if (notOn(defenders, toss.defender)) return refuse(t('The "defender" must be on the defending team.'));
  return undefined;
}
