import { refuse, type AnyAction, type Refusal } from '../../../engine/rules.ts';
import { t } from '../../../text/index.ts';
import { stated } from '../rally/record.ts';
import { teamOf, type Team } from '../teams.ts';
import { actionSchema, type SeatedState } from './types.ts';

/** The throw just made, now that somebody on this team is known to have left their seat. */
export function stood(last: AnyAction, before: SeatedState, team: Team): object | Refusal {
  const { data: made } = actionSchema.safeParse(last);
  if (made?.type !== 'throw') return refuse(t('Standing up can be called only just after a throw.'));
  const { by = before.thrower, faults = [], result, how } = made;
  const already = (): Refusal => refuse(t('That has already been called on this throw.'));

  if (team === teamOf(by)) {
    if (result === 'plunk') return refuse(t('A plunk waives the throwers’ faults, so standing up costs nothing.'));
    return faults.includes('stood') ? already() : { ...last, faults: [...faults, 'stood'] };
  }
  if (how === 'stood') return already();
  if (result !== 'caught') return refuse(t('The defenders did not catch the die, so standing up changes nothing.'));
  return stated({ ...last, result: 'dropped', how: 'stood', offCup: undefined });
}
