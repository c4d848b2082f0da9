import type { Person } from '#shared/party/person.ts';
import type { ReactNode } from 'react';
import { Badge } from '../Badge.tsx';
import './who.css';

/** People with their badges. Someone on their own gets their die name too. */
export function Who({ people }: { people: readonly Person[] }): ReactNode {
  return (
    <span className="board-who">
      {people.map((person) => (
        <span key={person.id}>
          <Badge person={person} />
          <bdi className="name">{person.name}</bdi>{' '}
          {people.length === 1 && person.dieName && <bdi className="name board-die-name">{person.dieName}</bdi>}
        </span>
      ))}
    </span>
  );
}
