import { refuse, type Face, type Rules, type Player, type Refusal } from '../../../engine/rules.ts';
import { announce, inOrder } from '../../../engine/steps.ts';
import { nth } from '../../../lists.ts';
import { t } from '../../../text/index.ts';
import { STANDING } from '../numbers.ts';
import {
  hasWon,
  membersOf,
  opponentsOf,
  partnerOf,
  TEAMS,
  notOn,
  otherTeam,
  PLAYERS,
  teamOf,
  wrongHeadcount,
  type Team,
} from '../teams.ts';
import { killAndFill, win } from './score.ts';
import { tossDie } from './toss.ts';
import { actionSchema, optionsSchema } from './types.ts';
import type { Guess, Result, StandingAction, StandingEvent, StandingOptions, StandingState } from './types.ts';

export const blitzSpent = (): string => t('Each player has only one blitz a match.');

const tossing = (state: StandingState): StandingState => ({ ...state, phase: { awaiting: 'toss' } });

const nextTosser = ({ tossers }: StandingState): Player => nth(tossers, 0);

/** ST-1: a right call tosses first. */
function call(state: StandingState, team: Team, guess: Guess, face: Face): Result {
  const rolled: Guess = face >= STANDING.lowestHighFace ? 'high' : 'low';
  const first = guess === rolled ? team : otherTeam(team);
  return {
    state: { ...tossing(state), tossers: membersOf(first) },
    events: [{ type: 'called', rule: 'ST-1', team, guess, face, first }],
  };
}

/** ST-2: each of the tossing team has one toss a round. */
export function outOfTurn(state: StandingState, player: Player): Refusal | undefined {
  if (state.tossers.includes(player)) return undefined;
  const defending = teamOf(player) !== teamOf(nextTosser(state));
  return refuse(defending ? t('It is the other team’s toss.') : t('That player has already tossed in this round.'));
}

/** ST-11: one free throw a match, for a beer and no points. */
function blitz(state: StandingState, player: Player, cup: Player | undefined): Result | Refusal {
  if (nth(state.blitzed, player)) return refuse(blitzSpent());
  if (notOn(otherTeam(teamOf(player)), cup)) return refuse(t('A blitz can sink only a defender’s cup.'));
  return inOrder({ ...state, blitzed: state.blitzed.with(player, true) }, [
    announce<StandingEvent>({ type: 'blitz', rule: 'ST-11', player, cup }),
    cup !== undefined && killAndFill('blitz', [cup]),
  ]);
}

/** ST-10: a five is one more beer. */
function spit(state: StandingState, player: Player, face: Face): Result {
  const safe = face !== STANDING.spitFace;
  return inOrder(tossing(state), [
    announce<StandingEvent>({ type: 'spat', rule: 'ST-10', player, face, safe }),
    !safe && killAndFill('spit', [player]),
  ]);
}

/** ST-4: to decline is to lose. */
function forfeit(state: StandingState, players: Player[], accepted: boolean): Result {
  return inOrder(tossing(state), [
    announce<StandingEvent>({ type: 'forfeit', rule: 'ST-4', players, accepted }),
    !accepted && win(otherTeam(teamOf(nth(players, 0))), 'forfeit'),
  ]);
}

/** TA-1: the partner tosses afterwards, unless they already have in this round. */
function handTo(state: StandingState, tosser: Player): StandingState {
  const round = state.tossers.includes(tosser) ? state.tossers : [partnerOf(tosser)];
  const tossers = [tosser, ...round.filter((player) => player !== tosser)];
  return { ...(state.phase.awaiting === 'call' ? tossing(state) : state), tossers };
}

export const standing: Rules<StandingOptions, StandingState, StandingAction, StandingEvent> = {
  options: optionsSchema,
  action: actionSchema,

  start: (playerCount, options) =>
    wrongHeadcount(playerCount) ?? {
      options,
      phase: { awaiting: 'call' },
      tossers: [],
      score: [0, 0],
      toGo: [options.pointsInCup, options.pointsInCup],
      fifas: [0, 0],
      beers: PLAYERS.map(() => 0),
      blitzed: PLAYERS.map(() => false),
      sinks: PLAYERS.map(() => 0),
    },

  turn(state) {
    const { phase } = state;
    switch (phase.awaiting) {
      case null:
        return undefined;
      case 'call':
        return { awaiting: 'call', player: null };
      case 'toss':
        return { awaiting: 'toss', player: nextTosser(state) };
      case 'spit':
        return { awaiting: 'spit', player: phase.owner };
      case 'forfeit':
        return { awaiting: 'forfeit', player: phase.tosser };
    }
  },

  allowed({ phase, tossers, blitzed }) {
    if (phase.awaiting === null) return [];
    if (phase.awaiting !== 'toss') return [phase.awaiting];
    return tossers.every((player) => blitzed[player]) ? ['toss', 'retoss'] : ['toss', 'retoss', 'blitz'];
  },

  whyNot({ phase, options }, type) {
    if (type === 'spit' && !options.spitFives) return t('This table does not spit fives.');
    if (type === 'blitz' && phase.awaiting === 'toss') return blitzSpent();
    return undefined;
  },

  apply(state, action) {
    const { phase } = state;
    if (action.type === 'call') return call(state, action.team, action.guess, action.face);
    if (action.type === 'retoss')
      return { state, events: [{ type: 'retoss', rule: 'ST-2', team: teamOf(nextTosser(state)) }] };
    if (action.type === 'toss' || action.type === 'blitz') {
      const { by = nextTosser(state) } = action;
      return (
        outOfTurn(state, by) ?? (action.type === 'toss' ? tossDie(state, action, by) : blitz(state, by, action.cup))
      );
    }
    if (action.type === 'spit' && phase.awaiting === 'spit') return spit(state, phase.owner, action.face);
    if (action.type === 'forfeit' && phase.awaiting === 'forfeit') return forfeit(state, phase.owing, action.accept);
    throw new Error(`"${action.type}" is not allowed now`);
  },

  outcome: ({ phase }) => (phase.awaiting === null ? { winners: membersOf(phase.winner) } : undefined),

  verdictFields: ({ score, beers, toGo, fifas, blitzed, phase }) => ({
    score,
    beers,
    toGo,
    fifas,
    blitzed,
    skunk: phase.awaiting === null && phase.skunk,
  }),

  seated: () => PLAYERS,
  sides: () => TEAMS.map(membersOf),
  winnersWithout: (_, player) => opponentsOf(player),

  overrule(before, { score = before.score, thrower }) {
    const state = { ...(thrower === undefined ? before : handTo(before, thrower)), score };
    const winner = TEAMS.find((team) => hasWon(score, team, state.options));
    return winner === undefined ? state : win(winner, 'points')(state).state;
  },
};
