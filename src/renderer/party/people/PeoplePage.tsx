import { nameKey } from '#shared/party/names.ts';
import { presenceOf, PRESENCES, whoIsHere, type Party, type Presence } from '#shared/party/party.ts';
import type { Person } from '#shared/party/person.ts';
import { shownName } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import { partition } from 'es-toolkit';
import { useEffect, useState, type ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { send, useParty } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { usePaged } from '../../ui/paging.tsx';
import { AddGuests } from './AddGuests.tsx';
import { byName, Named } from './Named.tsx';
import { PersonPage } from './PersonPage.tsx';

const PAGE_SIZE = 16;
const WORDS: Record<Presence, string> = { here: t('Here'), out: t('Stepped out'), home: t('Went home') };

/** Whose page was opened, so that the roster comes back to them. */
let lastOpened: string | undefined;
const noteOpened = (id?: string): void => void (lastOpened = id);

/** Tonight's guests come first. */
function orderOf(party: Party): string[] {
  return partition(byName(party.people), (person) => presenceOf(party, person) !== undefined).flatMap((people) =>
    people.map(({ id }) => id),
  );
}

function Guest({ person, first }: { person: Person; first: boolean }): ReactNode {
  const { id } = person;
  const name = useParty((party) => shownName(party, person));
  const presence = useParty((party) => presenceOf(party, person));
  function open(): void {
    noteOpened(id);
    showPage(<PersonPage id={id} />);
  }
  return (
    <div role="group" aria-label={name} className="people-guest">
      <button data-first={first || undefined} className="people-who" onClick={open}>
        <Named person={person} />
      </button>
      {PRESENCES.map((each) => (
        <button
          key={each}
          aria-pressed={each === presence}
          onClick={() => send({ type: 'set-presence', people: [id], presence: each })}
        >
          {WORDS[each]}
        </button>
      ))}
    </div>
  );
}

export function PeoplePage(): ReactNode {
  const party = useParty();
  const [typed, setTyped] = useState('');
  // Fixed while the page is open, so that no row moves under a press. Newcomers go on top.
  const [order] = useState(() => orderOf(party));
  const [returning] = useState(() => order.find((id) => id === lastOpened));
  useEffect(() => noteOpened(), []);

  const all = party.people.toSorted((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
  const sought = nameKey(typed);
  const found = all.filter(({ name, dieName = '' }) => nameKey(`${name} ${dieName}`).includes(sought));
  const { shown, pager, rewind } = usePaged(found.length > 0 ? found : all, PAGE_SIZE, order.indexOf(returning ?? ''));

  function type(text: string): void {
    setTyped(text);
    rewind();
  }
  const count = <span>{t('{count} here tonight', { count: whoIsHere(party).length })}</span>;
  return (
    <Page title={t('People')} beside={count} footer={pager}>
      <AddGuests typed={typed} first={returning === undefined} onType={type} />
      <div className="people-roster">
        {shown.map((person) => (
          <Guest key={person.id} person={person} first={person.id === returning} />
        ))}
        {all.length === 0 && <p className="people-nobody">{t('Nobody yet. Who is playing tonight?')}</p>}
      </div>
    </Page>
  );
}
