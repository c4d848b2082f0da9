import { z } from 'zod';
import { highest, nth } from '../lists.ts';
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
/** Bembel counts in millilitres. */
export const HIGHEST_FINAL_SCORE = 9999;
const points = index.max(HIGHEST_SCORE);

const tableAction = z.discriminatedUnion('type', [
  action('overrule', { score: z.tuple([points, points]).optional(), thrower: index.optional() }),
  action('substitute', { player: index, name: text }),
  action('concede', { player: index }),
  action('abandon', {}),
  action('final', { scores: z.array(index.max(HIGHEST_FINAL_SCORE)) }),
]);
export type TableAction = z.infer<typeof tableAction>;

const TYPES = tableAction.options.map(({ shape }) => shape.type.value);
const IN_PLAY = TYPES.filter((type) => type !== 'final');

const isTableAction = (any: AnyAction): any is TableAction => TYPES.some((type) => type === any.type);

export type TableEvent =
  | ({ type: 'overruled'; rule: 'TA-1' } & Overruling)
  | { type: 'substituted'; rule: 'TA-2'; player: Player; name: string }
  | { type: 'conceded'; rule: 'TA-3'; player: Player }
  | { type: 'abandoned'; rule: 'TA-4' }
  | { type: 'final'; rule: 'TA-5'; scores: number[] };

export const isTableEvent = (event: AnyEvent): event is TableEvent => event.rule.startsWith('TA-');

/** A game's own state, and how the table cut the match short, if it did. */
type Tabled<State> = State & { cutShort?: Outcome & { scores?: number[] } };

export const cutShortOf = (state: unknown): Tabled<unknown>['cutShort'] => (state as Tabled<unknown>).cutShort;

/** Adds what a table can do to a match of any game. */
export function atTable<Options, State extends object, Action extends AnyAction, Event extends AnyEvent>(
  rules: Rules<Options, State, Action, Event>,
): Rules<Options, Tabled<State>> {
  function apply(state: State, act: TableAction): Ruling<Tabled<State>, TableEvent> | Refusal {
    const named = act.type === 'overrule' ? act.thrower : 'player' in act ? act.player : undefined;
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
      case 'final': {
        const { scores } = act;
        const sides = rules.sides?.(state) ?? [];
        if (scores.length !== sides.length)
          return refuse(t('Give one score for each of the {count} sides.', { count: sides.length }));
        const winners = highest(sides, (_, side) => nth(scores, side))
          .flat()
          .toSorted((a, b) => a - b);
        // A game that keeps a score of its own shows this one.
        const scored = rules.overrule(state, { score: [nth(scores, 0), scores[1] ?? 0] });
        return {
          state: { ...(isRefusal(scored) ? state : scored), cutShort: { winners, scores } },
          events: [{ type: 'final', rule: 'TA-5', scores }],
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
    outcome: (state) => (state.cutShort ? { winners: state.cutShort.winners } : rules.outcome(state)),
    allowed(state) {
      const always = rules.sides ? ['final'] : [];
      if (state.cutShort) return always;
      return [...rules.allowed(state), ...(rules.turn(state) ? IN_PLAY : []), ...always];
    },
    apply: (state, act) => (isTableAction(act) ? apply(state, act) : rules.apply(state, act as Action)),
  };
}
