import type { Player } from '#shared/engine/game.ts';
import type { Setup } from '#shared/engine/record.ts';
import { seated } from '#shared/games/biscuit/circle.ts';
import type { Thumb } from '#shared/games/biscuit/thumbs.ts';
import { create } from 'zustand';
import type { Controller } from '../../input/controllers.ts';
import { controllersOf } from '../../input/seating.ts';
import { peopleIn, peopleKey } from '../../match/words.ts';
import { isAsleep, withoutPhones } from '../../phones/holders.ts';
import type { BiscuitView } from './match.ts';

/** The setup for taking seats: those who have left need no button, so they pass for bots. */
export function presentSetup({ setup, state }: BiscuitView): Setup {
  const present = seated(state);
  const players = setup.players.map((seat, player) =>
    present.includes(player) ? seat : { ...seat, meta: { bot: 'easy' } },
  );
  return { ...setup, players };
}

export interface Racers {
  /** Bots too, but nobody whose phone is asleep: they could only lose. */
  all: Player[];
  /** The people who race at the laptop. */
  people: Player[];
  /** Empty where a lone person may press anything. */
  held: ReadonlyMap<Player, Controller>;
}

/** Who races on a 7. Undefined where the presses cannot be told apart, and the room has to say who was last. */
export function racersOf(view: BiscuitView): Racers | undefined {
  const setup = presentSetup(view);
  const all = seated(view.state).filter((player) => !isAsleep(setup, player));
  const people = withoutPhones(setup);
  if (peopleIn(setup).length === 0 || all.length === 0 || (view.real && people.length > 0)) return undefined;
  if (people.length <= 1) return { all, people, held: new Map() };
  const held = controllersOf(peopleKey(setup));
  return people.every((player) => held.has(player)) ? { all, people, held } : undefined;
}

/** The thumbs that are up in the running race, for the name plates. */
export const useThumbs = create<Thumb[]>(() => []);

export function raise(player: Player, seconds: number): void {
  useThumbs.setState((up) => (up.some((thumb) => thumb.player === player) ? up : [...up, { player, seconds }]), true);
}
