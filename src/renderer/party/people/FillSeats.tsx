import type { Setup } from '#shared/engine/record.ts';
import { personOf } from '#shared/match/seats.ts';
import { whoIsHere } from '#shared/party/party.ts';
import { seatPerson } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import { difference } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { GameScreens, SetupFormProps } from '../../match/screens.ts';
import { useParty } from '../../ui/host.ts';
import { useBusy } from '../tables/busy.ts';

function grown(setup: Setup, size: number, screens: GameScreens): Setup {
  if (setup.players.length >= size) return setup;
  const seat = { name: '' };
  return grown(
    { ...setup, ...(screens.withSeat?.(setup, seat) ?? { players: [...setup.players, seat] }) },
    size,
    screens,
  );
}

/** Seats those who are here and not at another table. When there are more than fit, each press seats the next ones. */
export function FillSeats({ setup, onChange, screens }: SetupFormProps & { screens: GameScreens }): ReactNode {
  const most = screens.mostSeats;
  const party = useParty();
  const here = difference(whoIsHere(party), useBusy());
  if (here.length === 0) return null;

  function fill(): void {
    const last = personOf(setup.players.at(-1));
    const from = here.length > most ? here.findIndex(({ id }) => id === last) + 1 : 0;
    const guests = [...here.slice(from), ...here.slice(0, from)].slice(0, most);
    const table = grown(setup, guests.length, screens);
    const players = table.players.map((seat, player) => {
      const guest = guests[player];
      if (guest) return seatPerson(party, seat, guest);
      return personOf(seat) === undefined && !guests.some(({ name }) => name === seat.name) ? seat : { name: '' };
    });
    onChange({ ...table, players });
  }
  return <button onClick={fill}>{t('Seat guests')}</button>;
}
