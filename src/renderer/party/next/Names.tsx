import type { Team } from '@shared/party/contest';
import type { Person } from '@shared/party/party';
import { shownName } from '@shared/party/roster';
import { membersOf, type UpNext } from '@shared/party/up-next';
import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { Badge } from '../Badge';
import { useParty } from '../store';

export const PersonName = ({ person }: { person: Person }): ReactNode => (
  <span className="next-person">
    <Badge person={person} />
    <bdi className="name">{shownName(useParty(), person)}</bdi>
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
        <span className="next-faint name">{members.length === 1 ? t('+ a partner') : t('Nobody left')}</span>
      )}
    </span>
  );
}

/** The two ends of the table. */
export const Versus = ({ next }: { next: UpNext }): ReactNode => (
  <section className="next-versus" aria-label={t('Up next')}>
    {next.ends.map((end, index) => (
      <p key={index} className="next-end">
        {end.map((person) => (
          <PersonName key={person.id} person={person} />
        ))}
      </p>
    ))}
    <h2>{t('vs')}</h2>
  </section>
);
