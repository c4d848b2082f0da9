import type { Player } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import { seated } from '@shared/games/biscuit/circle';
import type { Controller } from '../../input/controllers';
import { useControllers } from '../../input/seating';
import { peopleIn, peopleKey } from '../../match/words';
import type { BiscuitView } from './match';

/** The setup for taking seats: those who have left need no button, so they pass for bots. */
export function presentSetup({ setup, state }: BiscuitView): Setup {
  const present = seated(state);
  const players = setup.players.map((seat, player) =>
    present.includes(player) ? seat : { ...seat, meta: { bot: 'easy' } },
  );
  return { ...setup, players };
}

export interface Racers {
  people: Player[];
  /** Empty where a lone person may press anything. */
  held: ReadonlyMap<Player, Controller>;
}

/** Who races on a 7. Undefined where the presses cannot be told apart, and the room has to say who was last. */
export function useRacers(view: BiscuitView): Racers | undefined {
  const setup = presentSetup(view);
  const people = peopleIn(setup);
  const held = useControllers(peopleKey(setup));
  if (view.real || people.length === 0) return undefined;
  if (people.length === 1) return { people, held: new Map() };
  return people.every((player) => held.has(player)) ? { people, held } : undefined;
}
