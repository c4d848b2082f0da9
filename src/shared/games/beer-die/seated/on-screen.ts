import { refuse } from '../../../engine/game.ts';
import type { OnScreen } from '../../../match/on-screen.ts';
import { t } from '../../../text/index.ts';
import { botAim } from '../rally/bots.ts';
import { factsOf } from '../rally/facts.ts';
import { rallies } from '../rally/on-screen.ts';
import { drop } from '../rally/rally.ts';
import type { Rally } from '../rally/types.ts';
import { throwOf } from './record.ts';
import { stood } from './stood.ts';
import type { SeatedState } from './types.ts';

export const seatedOnScreen: OnScreen<SeatedState, Rally> = rallies<SeatedState>({
  thrown: ['throw', 'spit'],
  record: throwOf,

  tosser({ phase, thrower }, { by = thrower, blitz }) {
    if (blitz) return refuse(t('Only the standing game has a blitz.'));
    if (phase.awaiting === 'throw') return by;
    return refuse(phase.awaiting ? t('The plunked die must be spat first.') : t('The match is over.'));
  },

  drop({ state }, _, luck) {
    if (state.phase.awaiting !== 'spit') return refuse(t('Nobody has been plunked, so there is no die to spit.'));
    const show = drop(state, state.phase.owner, ['table', 'ground'], luck);
    return { show, action: { type: 'spit', face: factsOf(show).stayed ?? 'off' } };
  },

  botPlay({ state, levelOf }, random) {
    const { phase, thrower } = state;
    if (phase.awaiting === null) return undefined;
    if (phase.awaiting === 'spit') return levelOf(phase.owner) && { type: 'drop' };
    const level = levelOf(thrower);
    return level && { type: 'toss', aim: botAim(state, thrower, level, random) };
  },

  amend: (last, before, play) => (play.type === 'stood' ? stood(last, before, play.team) : undefined),
});
