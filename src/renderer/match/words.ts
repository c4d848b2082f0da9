import type { Player } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import { nth } from '@shared/lists';
import { botLevel } from '@shared/match/seats';
import { list } from '@shared/text';

const letters = new Intl.Segmenter();
const MOST_LETTERS = 14;

/** A long name is cut short, so that it cannot push the rest of a sentence off the screen. */
export function nameOf({ players }: Setup, player: Player): string {
  const { name } = nth(players, player);
  const [last, beyond] = [...letters.segment(name)].slice(MOST_LETTERS - 1);
  return last && beyond ? `${name.slice(0, last.index).trimEnd()}…` : name;
}

/** "Ann, Ben and Cleo" */
export const namesOf = (setup: Setup, players: readonly Player[]): string =>
  list(players.map((player) => nameOf(setup, player)));

/** The seats that people fill, rather than bots. */
export const peopleIn = ({ players }: Setup): Player[] =>
  players.flatMap((seat, player) => (botLevel(seat) ? [] : player));

/** The same for two matches if the same people play them, in the same seats. */
export const peopleKey = (setup: Setup): string =>
  JSON.stringify(peopleIn(setup).map((player) => [player, nameOf(setup, player)]));
