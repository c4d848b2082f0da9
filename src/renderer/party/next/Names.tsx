import type { Team } from '#shared/party/contest.ts';
import type { Person } from '#shared/party/person.ts';
import { membersOf } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useParty } from '../../ui/host.ts';
import { Named } from '../people/Named.tsx';
import './teams.css';

export const PersonName = ({ person }: { person: Person }): ReactNode => (
  <span className="next-person">
    <Named person={person} />
  </span>
);

export function TeamName({ team }: { team: Pick<Team, 'people'> | undefined }): ReactNode {
  const members = membersOf(useParty(), team?.people ?? []);
  return (
    <span className="next-team">
      {members.map((person) => (
        <PersonName key={person.id} person={person} />
      ))}
      {members.length < 2 && (
        <span className="faint name">{members.length === 1 ? t('+ a partner') : t('Nobody left')}</span>
      )}
    </span>
  );
}
