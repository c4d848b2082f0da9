import type { Player } from '#shared/engine/rules.ts';
import { timeInBeat, type BeerDieEvent, type BeerDieView, type Stretch } from '#shared/games/beer-die/beats.ts';
import { nearestTo } from '#shared/games/beer-die/rally/hands.ts';
import type { BeerDieState } from '#shared/games/beer-die/rally/table.ts';
import type { Chance, Rally } from '#shared/games/beer-die/rally/types.ts';
import { peopleIn } from '#shared/match/seats.ts';
import type { Controller } from '../../input/controllers.ts';
import { holderOf } from '../../input/seating.ts';
import { phoneOf, withoutPhones } from '../../match/holders.ts';
import { progress, type ShownMatch } from '../../match/shown.ts';

export type BeerDieMatch<State = BeerDieState, Event = BeerDieEvent> = ShownMatch<State, Event, Rally, Stretch>;

/** The time in the rally that the screen is showing. */
export function timeShown({ beat, view: { animation } }: BeerDieMatch): number {
  return animation && beat ? timeInBeat(animation, beat, progress() * beat.seconds) : (animation?.until ?? 0);
}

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
export function peopleFor({ prompt }: BeerDieMatch, { near }: Rally, chance: Chance): Player[] {
  const people = prompt?.choices.flatMap(({ player }) => player ?? []) ?? [];
  return people.at(-1) === nearestTo(near, chance) ? people.toReversed() : people;
}
