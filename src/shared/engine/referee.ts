import { GAMES } from '../games/index.ts';
import { t } from '../text/index.ts';
import { check } from './check.ts';
import {
  isRefusal,
  refuse,
  type AnyAction,
  type AnyEvent,
  type Game,
  type Player,
  type Refusal,
  type Ruling,
} from './game.ts';
import type { MatchRecord, Setup } from './record.ts';

/** Why a record was refused. `action` is the first refused one, or null when the setup is at fault. */
export interface Fault extends Refusal {
  action: number | null;
}

export interface Verdict {
  over: boolean;
  winners: Player[];
  awaiting: string | null;
  turn: Player | null;
}

/** One action of a match, with what the rules made of it. */
export interface Entry<State = unknown, Action = AnyAction, Event = AnyEvent> extends Ruling<State, Event> {
  action: Action;
}

/** The state before the first action. */
export function openingState({ game: id, players, options = {} }: Setup): unknown {
  const game: Game = GAMES[id];
  const checked = check(game.options, options, () => t('the options'));
  return isRefusal(checked) ? checked : game.start(players.length, checked);
}

/** Rules on one action, which may come from anywhere. */
export function rule<State, Action extends AnyAction, Event extends AnyEvent>(
  game: Game<unknown, State, Action, Event>,
  state: State,
  input: unknown,
): Entry<State, Action, Event> | Refusal {
  const action = check(game.action, input, () => t('the action'));
  if (isRefusal(action)) return action;
  if (!game.prompts(state).includes(action.type)) {
    const turn = game.turn(state);
    if (!turn) return refuse(t('The match is already over.'));
    return refuse(
      game.whyNot?.(state, action.type) ??
        t('This is not the moment for "{action}": the table is waiting for "{awaiting}".', {
          action: action.type,
          awaiting: turn.awaiting,
        }),
    );
  }
  const ruling = game.apply(state, action);
  return isRefusal(ruling) ? ruling : { action, state: ruling.state, events: ruling.events };
}

/** Plays a record through to its last state, and tells `onEntry` of each step. */
export function replay(record: MatchRecord, onEntry?: (entry: Entry) => void): { state: unknown } | Fault {
  const game: Game = GAMES[record.game];
  let state = openingState(record);
  if (isRefusal(state)) return { ...state, action: null };
  for (const [index, action] of record.actions.entries()) {
    const entry = rule(game, state, action);
    if (isRefusal(entry)) return { ...entry, action: index };
    onEntry?.(entry);
    state = entry.state;
  }
  return { state };
}

export function judge(record: MatchRecord): Verdict | Fault {
  const replayed = replay(record);
  if (isRefusal(replayed)) return replayed;
  const game: Game = GAMES[record.game];
  const outcome = game.outcome(replayed.state);
  const turn = game.turn(replayed.state);
  return {
    over: outcome !== undefined,
    winners: outcome?.winners ?? [],
    awaiting: turn?.awaiting ?? null,
    turn: turn?.player ?? null,
    ...game.standing(replayed.state),
  };
}
