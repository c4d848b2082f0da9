import type { Player } from '@shared/engine/game';
import type { Setup } from '@shared/engine/record';
import { nth } from '@shared/lists';

const and = new Intl.ListFormat('en-GB');

export const nameOf = ({ players }: Setup, player: Player): string => nth(players, player).name;

/** "Ann, Ben and Cleo" */
export const namesOf = (setup: Setup, players: readonly Player[]): string =>
  and.format(players.map((player) => nameOf(setup, player)));

/** "1 try", "2 tries" */
export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;
