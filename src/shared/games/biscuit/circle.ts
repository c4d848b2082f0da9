import { refuse, type Player, type Refusal, type Ruling } from '../../engine/rules.ts';
import { announce, inOrder, type Step } from '../../engine/steps.ts';
import { nth } from '../../lists.ts';
import { t } from '../../text/index.ts';
import { append, entries, size } from './growing-list.ts';
import { DRINK_RULES, FEWEST_PLAYERS, MOST_PLAYERS } from './types.ts';
import type { BiscuitEvent, BiscuitState, DrinkCause } from './types.ts';

export type Result = Ruling<BiscuitState, BiscuitEvent>;
export type BiscuitStep = Step<BiscuitState, BiscuitEvent>;

const seatOf = ({ circle }: BiscuitState, player: Player): number => circle.findIndex((each) => each.player === player);

/** Those at the table, clockwise. */
export const seated = ({ circle }: BiscuitState): Player[] => circle.map(({ player }) => player);

/** Everyone who has played, leavers included. */
export const headcount = ({ circle, leavers }: BiscuitState): number => circle.length + size(leavers);

/** Clockwise is to the left. */
export function neighbour(state: BiscuitState, player: Player, hand: 'left' | 'right'): Player {
  const { circle } = state;
  const ahead = hand === 'left' ? 1 : circle.length - 1;
  return nth(circle, (seatOf(state, player) + ahead) % circle.length).player;
}

/** BI-11: only those at the table can be named. */
export function absent(state: BiscuitState, named: Player[]): Refusal | undefined {
  const missing = named.find((player) => seatOf(state, player) < 0);
  if (missing === undefined) return undefined;
  return refuse(
    missing < headcount(state)
      ? t('Player {player} has left the table.', { player: missing })
      : t('There is no player {player}.', { player: missing }),
  );
}

export const drinksByPlayer = ({ circle, leavers }: BiscuitState): number[] =>
  [...circle, ...entries(leavers)].toSorted((a, b) => a.player - b.player).map(({ drinks }) => drinks);

export const drink =
  (cause: DrinkCause, players: Player[], drinks = 1): BiscuitStep =>
  (state) => ({
    state: {
      ...state,
      circle: state.circle.map((each) =>
        players.includes(each.player) ? { ...each, drinks: each.drinks + drinks } : each,
      ),
    },
    events: [{ type: 'drinks', rule: DRINK_RULES[cause], cause, players, drinks }],
  });

export const crown =
  (rule: 'BI-1' | 'BI-7' | 'BI-10', player: Player): BiscuitStep =>
  (state) => ({ state: { ...state, biscuit: player }, events: [{ type: 'biscuit', rule, player }] });

export const relieve =
  (rule: 'BI-2' | 'BI-11', player: Player): BiscuitStep =>
  (state) => ({ state: { ...state, biscuit: null }, events: [{ type: 'relieved', rule, player }] });

export const passDice =
  (rule: 'BI-1' | 'BI-9' | 'BI-11'): BiscuitStep =>
  (state) => {
    const to = neighbour(state, state.roller, 'left');
    return { state: { ...state, roller: to }, events: [{ type: 'passed', rule, to }] };
  };

/** BI-11: a newcomer takes the next index, and the seat to the left of `after`. */
export function join(state: BiscuitState, name: string, after: Player): Result | Refusal {
  if (state.circle.length >= MOST_PLAYERS)
    return refuse(t('The table is full: it seats {most}.', { most: MOST_PLAYERS }));
  const player = headcount(state);
  const circle = state.circle.toSpliced(seatOf(state, after) + 1, 0, { player, drinks: 0 });
  return {
    state: { ...state, circle },
    events: [{ type: 'joined', rule: 'BI-11', player, name, after }],
  };
}

/** BI-11: a leaver takes their tally along, and leaves the dice and the title behind. */
export function leave(before: BiscuitState, player: Player): Result | Refusal {
  if (before.circle.length <= FEWEST_PLAYERS)
    return refuse(t('At least {fewest} players must stay. End the game instead.', { fewest: FEWEST_PLAYERS }));
  const { state, events }: Result = inOrder(before, [
    announce<BiscuitEvent>({ type: 'left', rule: 'BI-11', player }),
    before.biscuit === player && relieve('BI-11', player),
    before.roller === player && passDice('BI-11'),
  ]);
  const seat = seatOf(state, player);
  const leavers = append(state.leavers, nth(state.circle, seat));
  return { state: { ...state, circle: state.circle.toSpliced(seat, 1), leavers }, events };
}
