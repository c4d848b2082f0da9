import { isRefusal } from '#shared/engine/game.ts';
import type { Setup } from '#shared/engine/record.ts';
import { nameKey } from '#shared/party/names.ts';
import { findPerson, type Person } from '#shared/party/party.ts';
import { withMeta } from '#shared/party/roster.ts';
import { personOf } from '#shared/party/tags.ts';
import { mapValues } from 'es-toolkit';
import { changeSettings, notify, useApp } from '../../app-store.ts';
import { defaultName } from '../../ui/SeatRow.tsx';
import { adoptParty, useParty } from '../store.ts';

/** Says whether they are gone. They leave the remembered set-ups too, or the next match would bring them back. */
export async function removePerson(person: Person): Promise<boolean> {
  const before = useParty.getState();
  const after = await window.plunk.erase(person.id);
  if (isRefusal(after)) {
    notify(after.refused);
    return false;
  }
  const without = (setup: Setup): Setup => ({
    ...setup,
    players: setup.players.map((seat, player) => {
      const sitter = findPerson(before, personOf(seat));
      const isTheirs = sitter ? sitter.id === person.id : nameKey(seat.name) === nameKey(person.name);
      return isTheirs ? withMeta({ ...seat, name: defaultName(player) }, { person: undefined }) : seat;
    }),
  });
  const { draft, settings } = useApp.getState();
  useApp.setState({ draft: draft && without(draft) });
  changeSettings({ setups: mapValues(settings.setups, (setup) => setup && without(setup)) });
  adoptParty(after);
  return true;
}
