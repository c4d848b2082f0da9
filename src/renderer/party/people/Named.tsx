import type { Person } from '#shared/party/person.ts';
import { shownName } from '#shared/party/roster.ts';
import { locale } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useParty } from '../../ui/host.ts';
import { Badge } from '../Badge.tsx';
import './people.css';

export function byName(people: readonly Person[]): Person[] {
  const order = new Intl.Collator(locale(), { numeric: true, sensitivity: 'base' });
  return people.toSorted((one, other) => order.compare(one.name, other.name));
}

export function Named({ person }: { person: Person }): ReactNode {
  const name = useParty((party) => shownName(party, person));
  return (
    <>
      <Badge person={person} />
      <bdi className="name">{name}</bdi>
    </>
  );
}
