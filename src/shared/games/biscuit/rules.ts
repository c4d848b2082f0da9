import { isRefusal, refuse, type Rules, type Player, type Refusal } from '../../engine/rules.ts';
import { announce, inOrder } from '../../engine/steps.ts';
import { range } from '../../lists.ts';
import { t } from '../../text/index.ts';
import { absent, crown, drink, drinksByPlayer, join, leave, seated, type Result } from './circle.ts';
import { append, emptyList, entries, entry, size } from './growing-list.ts';
import { roll, settle, waitFor } from './roll.ts';
import { NO_STORY, tell } from './story.ts';
import { actionSchema, FEWEST_PLAYERS, MOST_PLAYERS, optionsSchema } from './types.ts';
import type { BiscuitAction, BiscuitEvent, BiscuitOptions, BiscuitState, Phase } from './types.ts';

/** The actions of each phase, besides `broke` and `end`, which any phase takes. */
const ALLOWED: Record<NonNullable<Phase['awaiting']>, BiscuitAction['type'][]> = {
  opening: ['roll', 'join', 'leave'],
  roll: ['roll', 'join', 'leave', 'nominate'],
  give: ['give', 'nominate'],
  challenge: ['challenge', 'nominate'],
  'rival-roll': ['roll', 'nominate'],
  'challenger-roll': ['roll', 'nominate'],
  last: ['last', 'nominate'],
  invent: ['invent', 'nominate'],
};

const WHY_NOT: Partial<Record<BiscuitAction['type'], () => string>> = {
  broke: () => t('Nobody has invented a rule yet.'),
  nominate: () => t('The first Biscuit has to be found by rolling a 7.'),
  join: () => t('Settle this roll before anyone joins.'),
  leave: () => t('Settle this roll before anyone leaves.'),
};

function namedIn(action: BiscuitAction): Player[] {
  if (action.type === 'give') return action.to;
  if (action.type === 'join') return [action.after];
  return 'player' in action ? [action.player] : [];
}

/** BI-5: every drink is given, and none to the roller. */
function give(state: BiscuitState, to: Player[]): Result | Refusal {
  const { phase } = state;
  if (phase.awaiting !== 'give') throw new Error('"give" is not allowed now');
  if (to.length !== phase.drinks)
    return refuse(t('There are {due} drinks to give out, not {given}.', { due: phase.drinks, given: to.length }));
  if (to.includes(state.roller)) return refuse(t('You cannot give a drink to yourself.'));
  const gifts = [...new Set(to)].map((player) => drink('given', [player], to.filter((each) => each === player).length));
  return inOrder(state, [...gifts, settle]);
}

function challenge(state: BiscuitState, rival: Player): Result | Refusal {
  const player = state.roller;
  if (rival === player) return refuse(t('You cannot challenge yourself.'));
  return waitFor({ awaiting: 'rival-roll', rival }, { type: 'challenged', rule: 'BI-6', player, rival })(state);
}

function invent(state: BiscuitState, text: string): Result {
  return inOrder({ ...state, rules: append(state.rules, text) }, [
    announce<BiscuitEvent>({ type: 'invented', rule: 'BI-4', player: state.roller, text }),
    settle,
  ]);
}

function broke(state: BiscuitState, player: Player, rule: number): Result | Refusal {
  const text = entry(state.rules, rule);
  if (text === undefined)
    return refuse(t('There is no invented rule {rule}: the last is {last}.', { rule, last: size(state.rules) - 1 }));
  return inOrder(state, [
    announce<BiscuitEvent>({ type: 'broke', rule: 'BI-4', player, text }),
    drink('broke', [player]),
  ]);
}

function act(state: BiscuitState, action: BiscuitAction): Result | Refusal {
  switch (action.type) {
    case 'roll':
      return roll(state, action.dice);
    case 'give':
      return give(state, action.to);
    case 'challenge':
      return challenge(state, action.player);
    case 'last':
      return inOrder(state, [drink('slowest', [action.player]), crown('BI-7', action.player), settle]);
    case 'invent':
      return invent(state, action.text);
    case 'broke':
      return broke(state, action.player, action.rule);
    case 'nominate':
      return crown('BI-10', action.player)(state);
    case 'join':
      return join(state, action.name, action.after);
    case 'leave':
      return leave(state, action.player);
    case 'end':
      return waitFor({ awaiting: null }, { type: 'over', rule: 'BI-11' })(state);
  }
}

export const biscuit: Rules<BiscuitOptions, BiscuitState, BiscuitAction, BiscuitEvent> = {
  options: optionsSchema,
  action: actionSchema,

  start(playerCount) {
    if (playerCount < FEWEST_PLAYERS || playerCount > MOST_PLAYERS)
      return refuse(
        t('Biscuit takes {fewest} to {most} players, not {count}.', {
          fewest: FEWEST_PLAYERS,
          most: MOST_PLAYERS,
          count: playerCount,
        }),
      );
    return {
      phase: { awaiting: 'opening' },
      circle: range(playerCount).map((player) => ({ player, drinks: 0 })),
      roller: 0,
      biscuit: null,
      rules: emptyList(),
      leavers: emptyList(),
      story: NO_STORY,
    };
  },

  turn({ phase, roller }) {
    if (phase.awaiting === null) return undefined;
    return { awaiting: phase.awaiting, player: phase.awaiting === 'rival-roll' ? phase.rival : roller };
  },

  allowed({ phase, rules }) {
    if (phase.awaiting === null) return [];
    const allowed = ALLOWED[phase.awaiting];
    return size(rules) > 0 ? [...allowed, 'broke', 'end'] : [...allowed, 'end'];
  },

  whyNot: (_, type) => WHY_NOT[type]?.(),

  apply(state, action) {
    const ruling = absent(state, namedIn(action)) ?? act(state, action);
    if (isRefusal(ruling)) return ruling;
    return { ...ruling, state: { ...ruling.state, story: ruling.events.reduce(tell, state.story) } };
  },

  outcome: ({ phase }) => (phase.awaiting === null ? { winners: [] } : undefined),
  verdictFields: (state) => ({ biscuit: state.biscuit, drinks: drinksByPlayer(state), rules: entries(state.rules) }),

  seated,

  overrule(state, { score, thrower }) {
    if (score || thrower === undefined) return refuse(t('Biscuit has no score to overrule.'));
    const between = state.phase.awaiting === 'opening' || state.phase.awaiting === 'roll';
    return between ? { ...state, roller: thrower } : refuse(t('Settle this roll before the dice change hands.'));
  },
};
