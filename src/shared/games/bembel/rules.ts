import { refuse, type Face, type Rules, type Player, type Refusal, type Ruling } from '../../engine/rules.ts';
import { highest, nth, range, update } from '../../lists.ts';
import { t } from '../../text/index.ts';
import { allowedMoves, canAt, circulates, inHouse, makeMove, onRing, saved } from './board.ts';
import { start } from './setup.ts';
import { actionSchema, GLASS, optionsSchema, TRIES } from './types.ts';
import type {
  BembelAction,
  BembelEvent,
  BembelOptions,
  BembelState,
  Bidding,
  Moving,
  Obligation,
  Rolling,
} from './types.ts';

type Result = Ruling<BembelState, BembelEvent>;

export const sideOf = ({ sides }: BembelState, player: Player): number =>
  sides.findIndex(({ players }) => players.includes(player));

const membersOf = ({ sides }: BembelState, winners: number[]): Player[] =>
  winners.flatMap((side) => nth(sides, side).players).toSorted((a, b) => a - b);

const toRoll = (side: number): Rolling => ({ awaiting: 'roll', side, misses: 0 });

function finish(state: BembelState, winners: number[], events: BembelEvent[]): Result {
  return {
    state: { ...state, phase: { awaiting: null, winners } },
    events: [...events, { type: 'over', rule: 'BE-8', winners: membersOf(state, winners) }],
  };
}

/** BE-2: the next side with a circulating can plays. BE-8: with none, the most cider saved wins. */
function endTurn(state: BembelState, side: number, events: BembelEvent[]): Result {
  const { sides } = state;
  const { players } = nth(sides, side);
  const movers = update(state.movers, side, (mover) => nth(players, (players.indexOf(mover) + 1) % players.length));
  for (let ahead = 1; ahead <= sides.length; ahead++) {
    const next = (side + ahead) % sides.length;
    if (nth(sides, next).cans.some(circulates)) return { state: { ...state, movers, phase: toRoll(next) }, events };
  }
  return finish(
    state,
    highest(range(sides.length), (each) => saved(nth(sides, each))),
    events,
  );
}

/** BE-1: the highest face wins, and those tied for it roll again. A roll-off goes the same way. */
function bid(state: BembelState, bidding: Bidding, face: Face): Result {
  const rule = bidding.awaiting === 'opening' ? 'BE-1' : 'BE-8';
  const faces = [...bidding.faces, face];
  const events: BembelEvent[] = [{ type: 'bid', rule, player: nth(bidding.rivals, bidding.faces.length), face }];
  if (faces.length < bidding.rivals.length) return { state: { ...state, phase: { ...bidding, faces } }, events };

  const rivals = highest(bidding.rivals, (_, index) => nth(faces, index));
  if (rivals.length > 1) {
    events.push({ type: 'tied', rule, players: rivals });
    return { state: { ...state, phase: { ...bidding, rivals, faces: [] } }, events };
  }
  const player = nth(rivals, 0);
  const side = sideOf(state, player);
  if (bidding.awaiting === 'roll-off') return finish(state, [side], events);
  events.push({ type: 'starts', rule: 'BE-1', player });
  return { state: { ...state, movers: state.movers.with(side, player), phase: toRoll(side) }, events };
}

function roll(state: BembelState, { side, misses }: Rolling, face: Face): Result {
  const player = nth(state.movers, side);
  if (face !== 6 && !nth(state.sides, side).cans.some(({ at }) => onRing(at))) {
    const triesLeft = TRIES - misses - 1;
    const events: BembelEvent[] = [{ type: 'missed', rule: 'BE-3', player, face, triesLeft }];
    if (triesLeft === 0) return endTurn(state, side, events);
    return { state: { ...state, phase: { awaiting: 'roll', side, misses: misses + 1 } }, events };
  }
  const choice = allowedMoves(state, side, face);
  if (choice.moves.length === 0) return endTurn(state, side, [{ type: 'stuck', rule: 'BE-7', player, face }]);
  return {
    state: { ...state, phase: { awaiting: 'move', side, roll: face, ...choice } },
    events: [{ type: 'rolled', rule: 'BE-4', player, face, choice }],
  };
}

const INSTEAD: Record<Obligation, () => string> = {
  'clear-start': () => t('The can on the start square must move off it first.'),
  enter: () => t('A six must bring a can out of the depot.'),
  strike: () => t('A can that is able to strike must do so.'),
};

function move(before: BembelState, phase: Moving, can: number): Result | Refusal {
  const { side, obligation } = phase;
  const chosen = phase.moves.find((each) => each.can === can);
  if (!chosen) {
    if (can >= nth(before.sides, side).cans.length) return refuse(t('This side has no can {can}.', { can }));
    return refuse(obligation ? INSTEAD[obligation]() : t('That can cannot move a {roll}.', { roll: phase.roll }));
  }

  const player = nth(before.movers, side);
  const state = { ...before, sides: makeMove(before.sides, side, chosen) };
  const events: BembelEvent[] = [
    { type: 'moved', rule: inHouse(chosen.to) ? 'BE-6' : 'BE-4', player, side, move: chosen },
  ];
  const victim = chosen.strikes;
  if (victim) {
    state.drunk = update(state.drunk, player, (ml) => ml + GLASS);
    events.push({ type: 'struck', rule: 'BE-5', player, victim, gone: canAt(state, victim).at === 'gone' });
  }
  if (phase.roll !== 6 || !nth(state.sides, side).cans.some(circulates)) return endTurn(state, side, events);
  events.push({ type: 'again', rule: 'BE-7', player });
  return { state: { ...state, phase: toRoll(side) }, events };
}

/** BE-8: tied sides share the win, unless the table asks for a roll-off. */
function rollOff(state: BembelState, tied: number[]): Result {
  const rivals = tied.map((side) => nth(nth(state.sides, side).players, 0));
  return {
    state: { ...state, phase: { awaiting: 'roll-off', rivals, faces: [] } },
    events: [{ type: 'tied', rule: 'BE-8', players: rivals }],
  };
}

export const bembel: Rules<BembelOptions, BembelState, BembelAction, BembelEvent> = {
  options: optionsSchema,
  action: actionSchema,
  start,

  turn({ phase, movers }) {
    if (phase.awaiting === null) return undefined;
    const player = 'rivals' in phase ? nth(phase.rivals, phase.faces.length) : nth(movers, phase.side);
    return { awaiting: phase.awaiting, player };
  },

  allowed({ phase }) {
    if (phase.awaiting === null) return phase.winners.length > 1 ? ['roll-off'] : [];
    return phase.awaiting === 'move' ? ['move'] : ['roll'];
  },

  apply(state, action) {
    const { phase } = state;
    if (action.type === 'roll-off' && phase.awaiting === null) return rollOff(state, phase.winners);
    if (action.type === 'move' && phase.awaiting === 'move') return move(state, phase, action.can);
    if (action.type === 'roll' && phase.awaiting === 'roll') return roll(state, phase, action.dice[0]);
    if (action.type === 'roll' && 'rivals' in phase) return bid(state, phase, action.dice[0]);
    throw new Error(`"${action.type}" is not allowed now`);
  },

  outcome: (state) => (state.phase.awaiting === null ? { winners: membersOf(state, state.phase.winners) } : undefined),

  verdictFields: ({ sides, phase, drunk }) => ({
    sides: sides.map((side) => ({ ...side, saved: saved(side) })),
    movable: phase.awaiting === 'move' ? phase.moves.map(({ can }) => can) : [],
    drunk,
  }),

  sides: ({ sides }) => sides.map(({ players }) => players),
  seated: ({ drunk }) => range(drunk.length),

  overrule(state, { score, thrower }) {
    if (score || thrower === undefined) return refuse(t('Bembel has no score to overrule. Correct the roll instead.'));
    const side = sideOf(state, thrower);
    if (!nth(state.sides, side).cans.some(circulates)) return refuse(t('That player has no can left to move.'));
    return { ...state, movers: state.movers.with(side, thrower), phase: toRoll(side) };
  },

  winnersWithout(state, player) {
    const others = range(state.sides.length).filter((side) => side !== sideOf(state, player));
    return membersOf(
      state,
      highest(others, (side) => saved(nth(state.sides, side))),
    );
  },
};
