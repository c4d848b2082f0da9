import { refuse } from '../../../engine/rules.ts';
import { t } from '../../../text/index.ts';
import { factsOf } from '../rally/facts.ts';
import { drop } from '../rally/rally.ts';
import { rallies } from '../rally/simulation.ts';
import { throwOf } from './record.ts';
import { stood } from './stood.ts';
import type { SeatedState } from './types.ts';

export const seatedSimulation = rallies<SeatedState>({
  thrown: ['throw', 'spit'],
  record: throwOf,

  tosser({ phase, thrower }, { by = thrower, blitz }) {
    if (blitz) return refuse(t('Only the standing game has a blitz.'));
    if (phase.awaiting === 'throw') return by;
    return refuse(phase.awaiting ? t('The plunked die must be spat first.') : t('The match is over.'));
  },

  drop({ state }, _, luck) {
    if (state.phase.awaiting !== 'spit') return refuse(t('Nobody has been plunked, so there is no die to spit.'));
    const animation = drop(state, state.phase.owner, ['table', 'ground'], luck);
    return { animation, action: { type: 'spit', face: factsOf(animation).stayed ?? 'off' } };
  },

  amend: (last, before, play) => (play.type === 'stood' ? stood(last, before, play.team) : undefined),
});
