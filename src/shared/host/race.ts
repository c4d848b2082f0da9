import { difference, isSubset, partition } from 'es-toolkit';
import type { Player } from '../engine/rules.ts';
import { highest } from '../lists.ts';
import type { RaceRules } from '../match/game.ts';
import type { MatchView } from '../match/messages.ts';
import type { Choice, Prompt } from '../match/prompt.ts';
import { botLevel } from '../match/seats.ts';
import { pick, seeded } from '../random.ts';
import type { Clock } from './surroundings.ts';
import type { LinkOf } from './venue.ts';
const TIMEOUT_MS = 4000;
/** Time to see the last thumb come up, and for a second jab at the key to do no harm. */
const LINGER_MS = 700;

export interface Thumb {
  player: Player;
  seconds: number;
}

/**
 * Who races, or undefined where the room has to say who was last. Presses must be told apart: by phone, by a button of
 * one's own, or by there being one person at the laptop. With real dice only phones will do.
 */
export function racersOf(
  { setup, real }: MatchView,
  { racers }: RaceRules,
  buttons: Player[],
  linkOf: LinkOf,
): Player[] | undefined {
  const people = racers.filter((player) => !botLevel(setup.players[player]));
  const [atLaptop, onPhones] = partition(people, (player) => !linkOf(setup.players[player]));
  // Somebody whose phone is asleep could only lose.
  const asleep = onPhones.filter((player) => !linkOf(setup.players[player])?.connected);
  const canTell = real ? atLaptop.length + asleep.length === 0 : atLaptop.length <= 1 || isSubset(buttons, atLaptop);
  return canTell && people.length > 0 && asleep.length < racers.length ? difference(racers, asleep) : undefined;
}

/** One race, from the moment that the dice lie still. Nothing pauses it or starts it again. */
export class Race {
  readonly #clock: Clock;
  readonly #startedAt: number;
  readonly #label: string;
  readonly #racers: Player[];
  readonly #people: Player[] = [];
  readonly #timers: (() => void)[] = [];
  readonly #finish: () => void;
  #thumbs: Thumb[] = [];

  /** `ended` gets no loser if thumbs stayed down at a real table, where they may have gone up in the room instead. */
  constructor(clock: Clock, view: MatchView, rules: RaceRules, racers: Player[], ended: (loser?: Player) => void) {
    const luck = seeded(view.id, 'race', JSON.stringify(view.state));
    this.#clock = clock;
    this.#startedAt = clock.now();
    this.#label = rules.label;
    this.#racers = racers;
    this.#finish = () => {
      const secondsOf = (player: Player): number => this.#thumbOf(player)?.seconds ?? Infinity;
      ended(view.real && this.#thumbs.length < racers.length ? undefined : pick(luck, highest(racers, secondsOf)));
    };
    this.#timers.push(clock.after(TIMEOUT_MS, this.#finish));
    for (const player of racers) {
      const level = botLevel(view.setup.players[player]);
      const seconds = level && rules.botSeconds(level, luck);
      if (seconds) this.#timers.push(clock.after(seconds * 1000, () => this.#raise({ player, seconds })));
      else this.#people.push(player);
    }
  }

  get thumbs(): Thumb[] {
    return this.#thumbs;
  }

  /** Taking a choice raises the thumb, and makes no play. */
  get prompt(): Prompt {
    const choiceOf = (player: Player): Choice => ({
      id: `thumb-${player}`,
      label: this.#label,
      player,
      by: [player],
      input: { kind: 'reflex' },
      take: ({ lagMs = 0, reactionMs = this.#clock.now() - lagMs - this.#startedAt }) => {
        this.#raise({ player, seconds: Math.max(reactionMs, 0) / 1000 });
        return undefined;
      },
    });
    return { choices: this.#people.filter((player) => !this.#thumbOf(player)).map(choiceOf) };
  }

  stop(): void {
    for (const cancel of this.#timers.splice(0)) cancel();
  }

  #thumbOf(player: Player): Thumb | undefined {
    return this.#thumbs.find((thumb) => thumb.player === player);
  }

  #raise(thumb: Thumb): void {
    this.#thumbs = [...this.#thumbs, thumb];
    if (this.#thumbs.length < this.#racers.length) return;
    this.stop();
    this.#timers.push(this.#clock.after(LINGER_MS, this.#finish));
  }
}
