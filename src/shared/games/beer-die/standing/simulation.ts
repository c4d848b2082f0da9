import { refuse, type Player } from '../../../engine/rules.ts';
import { nth } from '../../../lists.ts';
import type { LevelOf } from '../../../match/seats.ts';
import { t } from '../../../text/index.ts';
import { factsOf } from '../rally/facts.ts';
import { drop } from '../rally/rally.ts';
import { rallies } from '../rally/simulation.ts';
import { membersOf, type Team } from '../teams.ts';
import { blitzOf, tossOf } from './record.ts';
import { blitzSpent, outOfTurn } from './rules.ts';
import type { StandingState } from './types.ts';

/** ST-1: the team that guesses the opening roll. */
export const CALLERS: Team = 0;

const personOn = (team: Team, levelOf: LevelOf): Player | undefined =>
  membersOf(team).find((player) => !levelOf(player));

export const standingSimulation = rallies<StandingState>({
  thrown: ['call', 'toss', 'blitz', 'spit'],
  record: (rally) => (rally.kind === 'blitz' ? blitzOf(rally) : tossOf(rally)),

  tosser(state, play) {
    if (state.phase.awaiting !== 'toss') return refuse(t('It is not time to toss.'));
    const { by = nth(state.tossers, 0), blitz } = play;
    return outOfTurn(state, by) ?? (blitz && state.blitzed[by] ? refuse(blitzSpent()) : by);
  },

  drop({ state, levelOf }, { guess }, luck) {
    const { phase } = state;
    if (phase.awaiting === 'spit') {
      const animation = drop(state, phase.owner, ['table'], luck);
      return { animation, action: { type: 'spit', face: factsOf(animation).stayed } };
    }
    if (phase.awaiting !== 'call') return refuse(t('There is no die to roll or to spit.'));
    if (!guess) return refuse(t('Call high or low first.'));
    const animation = drop(state, personOn(CALLERS, levelOf) ?? nth(membersOf(CALLERS), 0), ['table'], luck);
    return { animation, action: { type: 'call', team: CALLERS, guess, face: factsOf(animation).stayed } };
  },
});
