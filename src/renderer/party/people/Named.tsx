import type { Person } from '@shared/party/party';
import { shownName } from '@shared/party/roster';
import { locale } from '@shared/text';
import type { ReactNode } from 'react';
import { Badge } from '../Badge';
import { useParty } from '../store';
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
