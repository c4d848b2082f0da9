import type { Player } from '#shared/engine/game.ts';
import { nearestTo } from '#shared/games/beer-die/rally/hands.ts';
import type { BeerDieState } from '#shared/games/beer-die/rally/table.ts';
import type { Chance, Rally } from '#shared/games/beer-die/rally/types.ts';
import type { SeatedEvent } from '#shared/games/beer-die/seated/types.ts';
import type { StandingEvent } from '#shared/games/beer-die/standing/types.ts';
import type { MatchView } from '#shared/match/messages.ts';
import type { Controller } from '../../input/controllers.ts';
import { holderOf } from '../../input/seating.ts';
import type { Shown } from '../../match/store.ts';
import { peopleIn } from '../../match/words.ts';
import { phoneOf, withoutPhones } from '../../phones/holders.ts';

export type BeerDieEvent = SeatedEvent | StandingEvent;

/** A stretch of a rally. `clock` turns progress through the beat into the rally's own time, now or some seconds ago. */
export interface Flying {
  clock: (progress: number, ago?: number) => number;
  replay: boolean;
}

export type BeerDieView<State = BeerDieState, Event = BeerDieEvent> = MatchView<State, Event, Rally>;
export type BeerDieMatch<State = BeerDieState, Event = BeerDieEvent> = Shown<State, Event, Rally, Flying>;

/** With one person at the laptop, every controller is theirs. */
export const isSolo = ({ setup, practice }: BeerDieView): boolean => practice || withoutPhones(setup).length <= 1;

/** Which of the people `among` these players a press is from. A shared key counts where only one could be meant. */
export function pressedBy(view: BeerDieView, controller: Controller | undefined, among: Player[]): Player | undefined {
  const people = among.filter((player) => peopleIn(view.setup).includes(player));
  // The laptop can always act for someone on a phone, but its own players come first.
  const atLaptop = people.filter((player) => !phoneOf(view.setup, player));
  if (isSolo(view)) return atLaptop[0] ?? people[0];
  const holder = controller && holderOf(controller);
  if (holder === undefined) return atLaptop.length > 1 ? undefined : (atLaptop[0] ?? people[0]);
  return people.includes(holder) ? holder : undefined;
}

/** The people who may play a chance, beginning with the one on whose side it comes down. */
export function peopleFor({ setup }: BeerDieView, { near }: Rally, chance: Chance): Player[] {
  const people = peopleIn(setup).filter((player) => chance.players.includes(player));
  return people.at(-1) === nearestTo(near, chance) ? people.toReversed() : people;
}
