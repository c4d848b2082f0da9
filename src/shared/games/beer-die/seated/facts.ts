import { refuse, type Refusal } from '../../../engine/rules.ts';
import { t } from '../../../text/index.ts';
import { notOn, otherTeam, type Team } from '../teams.ts';
import type { Throw, ThrowResult } from './types.ts';

/** Refuses a throw whose facts cannot all be true. */
export function clashIn(facts: Throw, throwers: Team): Refusal | undefined {
  const { faults = [], plinks = 0, ownPlink, offCup, shallow } = facts;
  const defenders = otherTeam(throwers);
  const was = (...results: ThrowResult[]): boolean => results.includes(facts.result);
  const has = (field: keyof Throw): boolean => facts[field] !== undefined;
  const showsFace = was('stayed') || shallow;
  if (new Set(faults).size < faults.length) return refuse(t('Each fault can be called only once on a throw.'));
  if (was('heinous') && (plinks > 0 || ownPlink)) return refuse(t('A die that touched a cup is not heinous.'));
  if (offCup && !(was('caught') && plinks > 0))
    return refuse(t('A catch off the cup ("offCup") needs both a plink and a catch.'));
  if (has('how') && !was('dropped')) return refuse(t('Only a dropped die has a "how".'));
  if (was('plunk') && !has('cup')) return refuse(t('Say whose "cup" was plunked.'));
  if (has('cup') && !was('plunk', 'spill')) return refuse(t('Only a plunk or a spill names a "cup".'));
  if (notOn(defenders, facts.cup))
    return refuse(t('That cup is on the throwers’ own side, which makes the result "own-cup".'));
  if (shallow && !was('plunk')) return refuse(t('Only a plunk can be "shallow".'));
  if (showsFace && !has('face')) return refuse(t('Say which "face" the die shows.'));
  if (!showsFace && has('face')) return refuse(t('The "face" matters only on the table or in a shallow plunk.'));
  if (has('touchedBy') && !was('stayed'))
    return refuse(t('The last touch ("touchedBy") matters only if the die stayed on the table.'));
  if (has('returnedTo') && !was('out', 'dropped'))
    return refuse(t('Only a die that was out or dropped can come back ("returnedTo").'));
  if (notOn(throwers, facts.returnedTo)) return refuse(t('Only the thrower or their partner can take the die back.'));
  if (has('defender') && !was('caught', 'dropped'))
    return refuse(t('Only a caught or dropped die names a "defender".'));
  if (notOn(defenders, facts.defender)) return refuse(t('The "defender" must be on the defending team.'));
  return undefined;
}
