import { factsOf, type Facts } from '../rally/facts.ts';
import { defenderIn, stated } from '../rally/record.ts';
import type { Rally } from '../rally/types.ts';
import { teamOf } from '../teams.ts';
import { MOST_PLINKS, type Throw } from './types.ts';

type Ending = Omit<Throw, 'type'>;

function ending(rally: Rally, facts: Facts): Ending {
  const { near, attempts } = rally;
  const { sunk, spilled, stayed, catches, left } = facts;
  const [caught, alsoCaught] = catches;
  if (sunk && !spilled.includes(sunk.cup)) {
    if (teamOf(sunk.cup) === near) return { result: 'own-cup' };
    return { result: 'plunk', cup: sunk.cup, ...(!sunk.covered && { shallow: true, face: sunk.face }) };
  }
  const [cup] = spilled;
  if (cup !== undefined) return teamOf(cup) === near ? { result: 'own-cup' } : { result: 'spill', cup };
  if (stayed) {
    const touchedBy = attempts.findLast(({ result }) => result === 'bobbled')?.player;
    return { result: 'stayed', face: stayed, touchedBy };
  }
  if (facts.landed === 'off') return { result: 'heinous' };
  if (caught && teamOf(caught.player) === near) return { result: 'out', returnedTo: caught.player };

  const defender = defenderIn(rally);
  if (caught && !alsoCaught) return { result: 'caught', offCup: facts.offCup, defender };
  return left === 'far' ? { result: 'dropped', how: caught ? 'both-partners' : 'floor', defender } : { result: 'out' };
}

/** The `throw` that records a rally. */
export function throwOf(rally: Rally): object {
  const facts = factsOf(rally);
  const { low, nearThird, hits, bouncedOutOf } = facts;
  const faults: Throw['faults'] = [];
  if (low) faults.push('whip');
  if (nearThird) faults.push('short');
  const outOfOwn = bouncedOutOf.filter((owner) => teamOf(owner) === rally.near).length;
  const plinks = Math.min(hits.far + bouncedOutOf.length - outOfOwn, MOST_PLINKS);
  return stated({
    type: 'throw',
    by: rally.by,
    faults: faults.length > 0 ? faults : undefined,
    ...ending(rally, facts),
    plinks: plinks > 0 ? plinks : undefined,
    ownPlink: hits.near + outOfOwn > 0,
  } satisfies Throw);
}
