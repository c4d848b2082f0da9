import type { Refusal } from '../../../engine/game';
import { firstClash } from '../fields';
import { notOn, otherTeam, type Team } from '../teams';
import type { Throw, ThrowResult } from './types';

/** Refuses a throw whose facts cannot all be true. */
export function clashIn(facts: Throw, throwers: Team): Refusal | undefined {
  const { faults = [], plinks = 0, ownPlink, offCup, shallow } = facts;
  const defenders = otherTeam(throwers);
  const was = (...results: ThrowResult[]): boolean => results.includes(facts.result);
  const has = (field: keyof Throw): boolean => facts[field] !== undefined;
  const showsFace = was('stayed') || shallow;
  return firstClash([
    [new Set(faults).size < faults.length, 'Each fault can be called only once on a throw.'],
    [was('heinous') && (plinks > 0 || ownPlink), 'A die that touched a cup is not heinous.'],
    [offCup && !(was('caught') && plinks > 0), 'A catch off the cup ("offCup") needs both a plink and a catch.'],
    [has('how') && !was('dropped'), 'Only a dropped die has a "how".'],
    [was('plunk') && !has('cup'), 'Say whose "cup" was plunked.'],
    [has('cup') && !was('plunk', 'spill'), 'Only a plunk or a spill names a "cup".'],
    [notOn(defenders, facts.cup), 'That cup is on the throwers’ own side, which makes the result "own-cup".'],
    [shallow && !was('plunk'), 'Only a plunk can be "shallow".'],
    [showsFace && !has('face'), 'Say which "face" the die shows.'],
    [!showsFace && has('face'), 'The "face" matters only on the table or in a shallow plunk.'],
    [has('touchedBy') && !was('stayed'), 'The last touch ("touchedBy") matters only if the die stayed on the table.'],
    [has('returnedTo') && !was('out', 'dropped'), 'Only a die that was out or dropped can come back ("returnedTo").'],
    [notOn(throwers, facts.returnedTo), 'Only the thrower or their partner can take the die back.'],
    [has('defender') && !was('caught', 'dropped'), 'Only a caught or dropped die names a "defender".'],
    [notOn(defenders, facts.defender), 'The "defender" must be on the defending team.'],
  ]);
}
