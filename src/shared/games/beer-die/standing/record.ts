import { factsOf, type Facts } from '../rally/facts.ts';
import { defenderIn, stated } from '../rally/record.ts';
import type { Rally } from '../rally/types.ts';
import { notOn } from '../teams.ts';
import type { Toss } from './types.ts';

function ending(rally: Rally, facts: Facts, kicked: boolean): Pick<Toss, 'end' | 'how' | 'defender'> {
  const { sunk, stayed, catches, overTable, retouched, low, landed } = facts;
  const defender = defenderIn(rally);
  if (sunk) return { end: 'cup' };
  if (retouched && !kicked) return { end: 'dropped', how: 'retouched', defender };
  if (stayed) return { end: 'stayed' };
  if (catches.length === 0) return { end: 'dropped', how: 'floor', defender };
  // A catch may be made over the table only if the toss is dead, or the die has been played back above it.
  const early = overTable && !low && landed === 'far' && rally.legs.length === 1;
  return early ? { end: 'dropped', how: 'over-table', defender } : { end: 'caught', defender };
}

/** The `toss` that records a rally. */
export function tossOf(rally: Rally): object {
  const facts = factsOf(rally);
  const { low, landed, sunk, bouncedOutOf, hits, fieldGoal, retouchedFar } = facts;
  const kick = rally.attempts.find(({ result }) => result === 'kicked');
  return stated({
    type: 'toss',
    by: rally.by,
    low,
    landed,
    ...ending(rally, facts, kick !== undefined),
    cup: sunk?.cup ?? bouncedOutOf[0],
    tink: hits.far > 0,
    ownTink: hits.near > 0,
    fieldGoal,
    bobble: rally.attempts.some(({ result }) => result === 'bobbled') ? 'accidental' : undefined,
    fifa: kick && { kicker: kick.player, ...(retouchedFar && { table: true }) },
  } satisfies Toss);
}

/** ST-11: all that matters of a blitz is whether it sank a defender's cup. ST-3 says what sinks. */
export function blitzOf(rally: Rally): object {
  const { sunk, bouncedOutOf } = factsOf(rally);
  const cups = [sunk?.cup, ...(rally.pitch.cups === 'plastic' ? bouncedOutOf : [])];
  return stated({ type: 'blitz', by: rally.by, cup: cups.find((cup) => notOn(rally.near, cup)) });
}
