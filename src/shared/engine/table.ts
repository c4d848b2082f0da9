import { z } from 'zod';
import { t } from '../text/index.ts';
import { action, index, text } from './fields.ts';
import {
  isRefusal,
  refuse,
  type AnyAction,
  type AnyEvent,
  type Outcome,
  type Overruling,
  type Player,
  type Refusal,
  type Rules,
  type Ruling,
} from './rules.ts';

const HIGHEST_SCORE = 999;
const points = index.max(HIGHEST_SCORE);

const tableAction = z.discriminatedUnion('type', [
  action('overrule', { score: z.tuple([points, points]).optional(), thrower: index.optional() }),
  action('substitute', { player: index, name: text }),
  action('concede', { player: index }),
  action('abandon', {}),
]);
export type TableAction = z.infer<typeof tableAction>;

const TYPES = tableAction.options.map(({ shape }) => shape.type.value);
const isTableAction = (any: AnyAction): any is TableAction => TYPES.some((type) => type === any.type);

export type TableEvent =
  | ({ type: 'overruled'; rule: 'TA-1' } & Overruling)
  | { type: 'substituted'; rule: 'TA-2'; player: Player; name: string }
  | { type: 'conceded'; rule: 'TA-3'; player: Player }
  | { type: 'abandoned'; rule: 'TA-4' };

export const isTableEvent = (event: AnyEvent): event is TableEvent => event.rule.startsWith('TA-');

/** A game's own state, and how the table cut the match short, if it did. */
type Tabled<State> = State & { cutShort?: Outcome };

/** Adds what a table can do to a match of any game. */
export function atTable<Options, State extends object, Action extends AnyAction, Event extends AnyEvent>(
  rules: Rules<Options, State, Action, Event>,
): Rules<Options, Tabled<State>> {
  function apply(state: State, act: TableAction): Ruling<Tabled<State>, TableEvent> | Refusal {
    const named = act.type === 'overrule' ? act.thrower : act.type === 'abandon' ? undefined : act.player;
    if (named !== undefined && !rules.seated(state).includes(named))
      return refuse(t('Player {player} is not at the table.', { player: named }));
    switch (act.type) {
      case 'overrule': {
        const { score, thrower } = act;
        if (!score && thrower === undefined) return refuse(t('Overrule the score, the thrower, or both.'));
        const overruled = rules.overrule(state, { score, thrower });
        return isRefusal(overruled)
          ? overruled
          : { state: overruled, events: [{ type: 'overruled', rule: 'TA-1', score, thrower }] };
      }
      case 'substitute':
        return { state, events: [{ type: 'substituted', rule: 'TA-2', player: act.player, name: act.name }] };
      case 'concede': {
        const winners = rules.winnersWithout?.(state, act.player);
        if (!winners) return refuse(t('Nobody wins this game, so nobody can concede it.'));
        return {
          state: { ...state, cutShort: { winners } },
          events: [{ type: 'conceded', rule: 'TA-3', player: act.player }],
        };
      }
      case 'abandon':
        return { state: { ...state, cutShort: { winners: [] } }, events: [{ type: 'abandoned', rule: 'TA-4' }] };
    }
  }

  return {
    ...rules,
    action: z.discriminatedUnion('type', [rules.action as unknown as typeof tableAction, tableAction]),
    turn: (state) => (state.cutShort ? undefined : rules.turn(state)),
    outcome: (state) => state.cutShort ?? rules.outcome(state),
    allowed(state) {
      if (state.cutShort) return [];
      return rules.turn(state) ? [...rules.allowed(state), ...TYPES] : rules.allowed(state);
    },
    apply: (state, act) => (isTableAction(act) ? apply(state, act) : rules.apply(state, act as Action)),
  };
}
