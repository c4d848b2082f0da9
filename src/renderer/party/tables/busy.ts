import type { Setup } from '#shared/engine/record.ts';
import type { TableView } from '#shared/host/screen-view.ts';
import { personOf, type Seat } from '#shared/match/seats.ts';
import { findPerson } from '#shared/party/party.ts';
import type { Person } from '#shared/party/person.ts';
import { meantBy } from '#shared/party/roster.ts';
import { membersOf } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { useApp } from '../../ui/app.ts';
import { useHost, useParty } from '../../ui/host.ts';

/** Those who cannot sit down because they are playing. With one table, a new match simply takes its place. */
export function useBusy(): Person[] {
  const [party, tables] = [useParty(), useHost((host) => host.tables)];
  return tables.length > 1
    ? membersOf(
        party,
        tables.flatMap(({ playing }) => playing?.people ?? []),
      )
    : [];
}

export const tablesInPlay = (tables: TableView[]): string =>
  t('{playing} of {count} in play', {
    playing: tables.filter(({ playing }) => playing?.over === false).length,
    count: tables.length,
  });

/** The setup being edited, or else the last that was played of the game, less those who are now at another table. */
export function useDraftSetup(game: string): Setup | undefined {
  const [party, busy, draft] = [useParty(), useBusy(), useApp((app) => app.draft)];
  const last = useHost(({ settings }) => settings.setups[game]);
  if (draft?.game === game) return draft;
  function isBusy(seat: Seat): boolean {
    const person = findPerson(party, personOf(seat)) ?? meantBy(party, seat.name)[0];
    return person !== undefined && busy.includes(person);
  }
  return last && { ...last, players: last.players.map((seat) => (isBusy(seat) ? { name: '' } : seat)) };
}
