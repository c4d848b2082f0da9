import type { ZodType } from 'zod';

/** An index into the record's players. */
export type Player = number;

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

/** Notes that the rules ignore: ids, times, a throw's launch values. */
export type Meta = Record<string, unknown>;

export interface AnyAction {
  type: string;
  meta?: Meta;
}

export interface AnyEvent {
  type: string;
  /** The rule that caused it, such as `BE-5`. */
  rule: string;
}

/** What was wrong, in a player's words. */
export interface Refusal {
  refused: string;
}

export const refuse = (refused: string): Refusal => ({ refused });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'refused' in value;

export interface Ruling<State, Event> {
  state: State;
  events: Event[];
}

/** What the match waits for, and from whom. */
export interface Turn {
  awaiting: string;
  player: Player | null;
}

export interface Outcome {
  /** Ascending. Empty in a game that nobody wins. */
  winners: Player[];
}

/** What the table says is so, whatever the record says. */
export interface Overruling {
  /** By team. */
  score?: [number, number];
  thrower?: Player;
}

/** A game's rules. Every method is pure, and a state is plain JSON. */
export interface Rules<
  Options = unknown,
  State = unknown,
  Action extends AnyAction = AnyAction,
  Event extends AnyEvent = AnyEvent,
> {
  readonly options: ZodType<Options>;
  readonly action: ZodType<Action>;
  start(playerCount: number, options: Options): State | Refusal;
  /** Undefined once the match is over. */
  turn(state: State): Turn | undefined;
  /** The kinds of action that may come next. The referee refuses all others, so `apply` never meets them. */
  allowed(state: State): readonly Action['type'][];
  /** Why a kind of action is not allowed, where the game has a better reason than that it is the wrong moment. */
  whyNot?(state: State, type: Action['type']): string | undefined;
  apply(state: State, action: Action): Ruling<State, Event> | Refusal;
  /** Undefined until the match is over. */
  outcome(state: State): Outcome | undefined;
  /** The game's own fields of the verdict. */
  verdictFields(state: State): object;
  /** Those who are playing now. */
  seated(state: State): readonly Player[];
  overrule(state: State, overruling: Overruling): State | Refusal;
  /** The players of each side, in a game with a score. */
  sides?(state: State): Player[][];
  /** Who wins if this player's side gives up. */
  winnersWithout?(state: State, player: Player): Player[];
}
