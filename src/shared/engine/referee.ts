import { t } from '../text/index.ts';
import { check } from './check.ts';
import type { MatchRecord, Setup } from './record.ts';
import {
  isRefusal,
  refuse,
  type AnyAction,
  type AnyEvent,
  type Player,
  type Refusal,
  type Rules,
  type Ruling,
} from './rules.ts';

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
export function openingState(rules: Rules, { players, options = {} }: Setup): unknown {
  const checked = check(rules.options, options, () => t('the options'));
  return isRefusal(checked) ? checked : rules.start(players.length, checked);
}

/** Rules on one action, which may come from anywhere. */
export function rule<State, Action extends AnyAction, Event extends AnyEvent>(
  rules: Rules<unknown, State, Action, Event>,
  state: State,
  input: unknown,
): Entry<State, Action, Event> | Refusal {
  const action = check(rules.action, input, () => t('the action'));
  if (isRefusal(action)) return action;
  if (!rules.allowed(state).includes(action.type)) {
    const turn = rules.turn(state);
    if (!turn) return refuse(t('The match is already over.'));
    return refuse(
      rules.whyNot?.(state, action.type) ??
        t('This is not the moment for "{action}": the table is waiting for "{awaiting}".', {
          action: action.type,
          awaiting: turn.awaiting,
        }),
    );
  }
  const ruling = rules.apply(state, action);
  return isRefusal(ruling) ? ruling : { action, state: ruling.state, events: ruling.events };
}

/** Plays a record through to its last state, and tells `onEntry` of each step. */
export function replay(
  rules: Rules,
  record: MatchRecord,
  onEntry?: (entry: Entry) => void,
): { state: unknown } | Fault {
  let state = openingState(rules, record);
  if (isRefusal(state)) return { ...state, action: null };
  for (const [index, action] of record.actions.entries()) {
    const entry = rule(rules, state, action);
    if (isRefusal(entry)) return { ...entry, action: index };
    onEntry?.(entry);
    state = entry.state;
  }
  return { state };
}

export function verdictOf(rules: Rules, record: MatchRecord): Verdict | Fault {
  const replayed = replay(rules, record);
  if (isRefusal(replayed)) return replayed;

  const outcome = rules.outcome(replayed.state);
  const turn = rules.turn(replayed.state);
  return {
    over: outcome !== undefined,
    winners: outcome?.winners ?? [],
    awaiting: turn?.awaiting ?? null,
    turn: turn?.player ?? null,
    ...rules.verdictFields(replayed.state),
  };
}
