import { refuse, type Face, type Rules, type Player, type Refusal } from '../../../engine/rules.ts';
import { announce, inOrder } from '../../../engine/steps.ts';
import { t } from '../../../text/index.ts';
import { SEATED } from '../numbers.ts';
import {
  hasWon,
  membersOf,
  opponentsOf,
  TEAMS,
  oppositeOf,
  partnerOf,
  PLAYERS,
  teamOf,
  wrongHeadcount,
} from '../teams.ts';
import { chug, flick, freshCup } from './cups.ts';
import { throwDie } from './throw.ts';
import { actionSchema, optionsSchema } from './types.ts';
import type { Result, SeatedAction, SeatedEvent, SeatedOptions, SeatedState } from './types.ts';
import { isBanned } from './words.ts';

const nothingToFlick = (): string =>
  t('There is no sip to flick: only one just marked on the current cup can be flicked.');

/** SE-1: across, back to the partner, and across again. */
function zFrom(starter: Player): Pick<SeatedState, 'order' | 'thrower'> {
  const partner = partnerOf(starter);
  return { order: [starter, oppositeOf(starter), partner, oppositeOf(partner)], thrower: starter };
}

/** SE-8: bizz, or off the table, is one more chug. */
function spit(before: SeatedState, face: Face | 'off'): Result {
  if (before.phase.awaiting !== 'spit') throw new Error('"spit" is not allowed now');
  const player = before.phase.owner;
  const safe = face !== SEATED.bizz && face !== 'off';
  const state: SeatedState = { ...before, phase: { awaiting: 'throw' } };
  return inOrder(state, [
    announce<SeatedEvent>({ type: 'spat', rule: 'SE-8', player, face, safe }),
    !safe && chug(teamOf(player), 'spit', player),
  ]);
}

function said(state: SeatedState, player: Player, words: string | undefined): Result {
  const banned = isBanned(words, state.options);
  return inOrder(state, [
    announce<SeatedEvent>({ type: 'said', rule: 'SE-12', player, words, banned }),
    banned && chug(teamOf(player), 'said', player),
  ]);
}

function act(state: SeatedState, action: Exclude<SeatedAction, { type: 'flick' }>): Result | Refusal {
  switch (action.type) {
    case 'throw':
      return throwDie(state, action);
    case 'spit':
      return spit(state, action.face);
    case 'possession':
      return {
        state: { ...state, ...zFrom(action.player) },
        events: [{ type: 'possession', rule: 'SE-13', player: action.player, newOrder: true }],
      };
    case 'said':
      return said(state, action.player, action.words);
    case 'five':
      return chug(teamOf(action.player), 'bizz', action.player)(state);
    case 'spectator':
      return { state, events: [{ type: 'spectator', rule: 'SE-14', name: action.name }] };
  }
}

export const seated: Rules<SeatedOptions, SeatedState, SeatedAction, SeatedEvent> = {
  options: optionsSchema,
  action: actionSchema,

  start: (playerCount, options) =>
    wrongHeadcount(playerCount) ?? {
      options,
      phase: { awaiting: 'throw' },
      ...zFrom(options.starter),
      score: [0, 0],
      cups: [freshCup(options), freshCup(options)],
      drunk: [0, 0],
      flickable: [0, 0],
      plunks: PLAYERS.map(() => 0),
    },

  turn({ phase, thrower }) {
    if (phase.awaiting === null) return undefined;
    return { awaiting: phase.awaiting, player: phase.awaiting === 'spit' ? phase.owner : thrower };
  },

  allowed({ phase, options, flickable }) {
    if (phase.awaiting === null) return [];
    const allowed: SeatedAction['type'][] = phase.awaiting === 'spit' ? ['spit'] : ['throw', 'possession'];
    allowed.push('said', 'five');
    if (options.flicks && flickable.some((sips) => sips > 0)) allowed.push('flick');
    if (options.spectators) allowed.push('spectator');
    return allowed;
  },

  whyNot({ options }, type) {
    if (type === 'flick') return options.flicks ? nothingToFlick() : t('This table does not play with flicks.');
    if (type === 'spectator') return t('This table does not make spectators drink.');
    return type === 'spit'
      ? t('Nobody has been plunked, so there is no die to spit.')
      : t('The plunked die must be spat first.');
  },

  apply(state, action) {
    // SE-3: anything but a flick ends the chance to flick.
    if (action.type !== 'flick') return act({ ...state, flickable: [0, 0] }, action);
    return state.flickable[action.team] > 0 ? flick(state, action.team) : refuse(nothingToFlick());
  },

  outcome: ({ phase }) => (phase.awaiting === null ? { winners: membersOf(phase.winner) } : undefined),
  verdictFields: ({ score, drunk, cups, plunks }) => ({ score, drunk, cups, plunks }),

  seated: () => PLAYERS,
  sides: () => TEAMS.map(membersOf),
  winnersWithout: (_, player) => opponentsOf(player),

  overrule(state, { score = state.score, thrower = state.thrower }) {
    const winner = TEAMS.find((team) => hasWon(score, team, state.options));
    return { ...state, score, thrower, phase: winner === undefined ? state.phase : { awaiting: null, winner } };
  },
};
