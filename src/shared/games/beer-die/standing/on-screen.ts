import { refuse, type Player } from '../../../engine/game.ts';
import { nth } from '../../../lists.ts';
import type { OnScreen } from '../../../match/on-screen.ts';
import { pick } from '../../../random.ts';
import { t } from '../../../text/index.ts';
import { botAim, type LevelOf } from '../rally/bots.ts';
import { factsOf } from '../rally/facts.ts';
import { rallies } from '../rally/on-screen.ts';
import { drop } from '../rally/rally.ts';
import type { Rally } from '../rally/types.ts';
import { membersOf, teamOf, type Team } from '../teams.ts';
import { blitzOf, tossOf } from './record.ts';
import { blitzSpent, outOfTurn } from './rules.ts';
import { GUESSES, type StandingState } from './types.ts';

/** ST-1: the team that guesses the opening roll. */
const CALLERS: Team = 0;

/** How often a bot that still has its blitz spends it. */
const BLITZING = 0.04;

const personOn = (team: Team, levelOf: LevelOf): Player | undefined =>
  membersOf(team).find((player) => !levelOf(player));

export const standingOnScreen: OnScreen<StandingState, Rally> = rallies<StandingState>({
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
      const show = drop(state, phase.owner, ['table'], luck);
      return { show, action: { type: 'spit', face: factsOf(show).stayed } };
    }
    if (phase.awaiting !== 'call') return refuse(t('There is no die to roll or to spit.'));
    if (!guess) return refuse(t('Call high or low first.'));
    const show = drop(state, personOn(CALLERS, levelOf) ?? nth(membersOf(CALLERS), 0), ['table'], luck);
    return { show, action: { type: 'call', team: CALLERS, guess, face: factsOf(show).stayed } };
  },

  botPlay({ state, levelOf }, random) {
    const { phase } = state;
    const allBots = (team: Team): boolean => personOn(team, levelOf) === undefined;
    switch (phase.awaiting) {
      case null:
        return undefined;
      case 'call':
        return allBots(CALLERS) ? { type: 'drop', guess: pick(random, GUESSES) } : undefined;
      case 'spit':
        return levelOf(phase.owner) && { type: 'drop' };
      case 'forfeit':
        return allBots(teamOf(phase.tosser)) ? { type: 'act', action: { type: 'forfeit', accept: true } } : undefined;
      case 'toss': {
        const by = nth(state.tossers, 0);
        const level = levelOf(by);
        const blitz = !state.blitzed[by] && random() < BLITZING;
        return level && { type: 'toss', aim: botAim(state, by, level, random), ...(blitz && { blitz }) };
      }
    }
  },
});
