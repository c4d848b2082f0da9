import type { Setup } from '../engine/record.ts';
import type { AnyAction, AnyEvent, Player, Rules } from '../engine/rules.ts';
import type { Random } from '../random.ts';
import type { Wording } from '../text/index.ts';
import type { Beat } from './beats.ts';
import type { Call, Ruled } from './calls.ts';
import type { Form } from './forms.ts';
import type { MatchView } from './messages.ts';
import type { Penalties } from './penalties.ts';
import type { Answer, Aside, Prompt } from './prompt.ts';
import type { RulePage } from './rule-page.ts';
import type { Level, LevelOf, Seat } from './seats.ts';
import type { Simulation } from './simulation.ts';
import type { Statistics } from './statistics.ts';

/** How a match stands. */
export interface Position<State = unknown, Animation = unknown> {
  /** With the players as they are now. */
  setup: Setup;
  state: State;
  real?: boolean;
  /** The throw in the air, if there is one. */
  live?: Animation;
}

/** Who makes a step, and where. */
export type Hand = 'bot' | 'person' | 'real';

/** What the forecast and the default pour need to know of a game. */
interface Pace {
  /** The estimated seconds of a throw, with its call. */
  seconds: Record<Hand, number>;
  /** The forecast plays matches until there have been this many actions. */
  sample: number;
  endless?: true;
  /** For a game in which people at a real table throw otherwise than bots do. */
  people?: {
    /** A bot's action, as people would have made it. */
    instead(this: void, action: AnyAction, random: Random): AnyAction;
    /** What people's throws pour, as a share of what the bots' pour in the same time. */
    share: number;
  };
}

export interface BotTurn<State = unknown> extends Position<State> {
  prompt: Prompt;
  level: Level;
  levelOf: LevelOf;
}

/** One of the prompt's choices or of the asides, by its id. */
export interface BotPick extends Pick<Answer, 'values'> {
  choice: string;
}

/** A race in which the slowest to press loses. */
export interface RaceRules {
  racers: Player[];
  label: string;
  botSeconds: (level: Level, random: Random) => number;
  /** The action that names the loser. */
  lostBy: (player: Player) => AnyAction;
}

/** All that Plunk knows of one game, apart from how to draw it. */
export interface Game<State = unknown, Event = AnyEvent, Animation = unknown, Options = unknown> {
  rules: Rules;
  rulePage(this: void, words: Wording, options: Options): RulePage;
  simulation: Simulation<State, Animation>;
  /** What the match waits for. Undefined once nothing can follow. */
  prompt(position: Position<State, Animation>, words: Wording): Prompt | undefined;
  /** What may be done at any time, beside the turn. */
  asides?(position: Position<State, Animation>, words: Wording): Aside[];
  /** Every action, for a referee to enter in full. */
  forms(position: Position<State, Animation>, words: Wording): Form[];
  /** Where this gives no pick, a bot takes any choice at random. */
  bot?(turn: BotTurn<State>, random: Random): BotPick | undefined;
  race?(position: Position<State, Animation>, words: Wording): RaceRules | undefined;
  call(ruled: Ruled<State, Event, Animation>, words: Wording): Call | undefined;
  /** The playback of the step that led to the view. */
  beats(view: MatchView<State, Event, Animation>, call: Call | undefined, words: Wording): Beat[];
  /** A replay of the view's last throw, on request. */
  encore?(view: MatchView<State, Event, Animation>, call: Call | undefined): Beat[];
  penalties: Penalties<State, Event>;
  statistics: Statistics<State, Event>;
  pace: Pace;
  /** The seats for playing again, where they are not simply the same. */
  rematch?(position: Position<State, Animation>): Seat[];
  /** How somebody takes a new seat in mid-match, in a game that allows it. */
  newcomer?(position: Position<State, Animation>, seat: Seat, words: Wording): Aside | undefined;
  /** For a game of two against two, which can have a queue and tournaments. */
  contest?: { target: number; oldestStarts?: true };
}
