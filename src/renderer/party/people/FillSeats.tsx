import type { Setup } from '#shared/engine/record.ts';
import { whoIsHere } from '#shared/party/party.ts';
import { seatPerson } from '#shared/party/roster.ts';
import { personOf } from '#shared/party/tags.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { addSeat, toLineup, toSetup } from '../../games/bembel/lineup.ts';
import type { SetupFormProps } from '../../games/screens.ts';
import { useParty } from '../store.ts';

/** A new seat in Bembel needs a colour too. */
function grown(setup: Setup, size: number): Setup {
  if (setup.players.length >= size) return setup;
  const seat = { name: '' };
  const next =
    setup.game === 'bembel' ? toSetup(addSeat(toLineup(setup), seat)) : { players: [...setup.players, seat] };
  return grown({ ...setup, ...next }, size);
}

/** Seats those who are here. When there are more than `most`, each press seats the next ones. */
export function FillSeats({ setup, onChange, most }: SetupFormProps & { most: number }): ReactNode {
  const party = useParty();
  const here = whoIsHere(party);
  if (here.length === 0) return null;

  function fill(): void {
    const last = personOf(setup.players.at(-1));
    const from = here.length > most ? here.findIndex(({ id }) => id === last) + 1 : 0;
    const guests = [...here.slice(from), ...here.slice(0, from)].slice(0, most);
    const table = grown(setup, guests.length);
    const players = table.players.map((seat, player) => {
      const guest = guests[player];
      if (guest) return seatPerson(party, seat, guest);
      return personOf(seat) === undefined && !guests.some(({ name }) => name === seat.name) ? seat : { name: '' };
    });
    onChange({ ...table, players });
  }
  return <button onClick={fill}>{t('Seat guests')}</button>;
}
