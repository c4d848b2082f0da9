import type { TournamentState } from '#shared/host/contests.ts';
import { membersOf } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useParty } from '../../ui/host.ts';
import './champions.css';
import { PersonName } from './Names.tsx';

export function Champions({ state: { tournament, bracket } }: { state: TournamentState }): ReactNode {
  const team = tournament.teams.find(({ id }) => id === bracket.champion);
  const { wins = 0, losses = 0 } = bracket.ranking.find((row) => row.team === bracket.champion) ?? {};
  return (
    <section className="next-champions" aria-label={t('Champions')}>
      <svg viewBox="0 0 48 48" aria-hidden>
        <path d="M13 9H6c0 9 3 13 9 14M35 9h7c0 9-3 13-9 14" fill="none" stroke="currentColor" strokeWidth="2.5" />
        <path d="M12 4h24v12c0 8-4 12-9.5 13.5V37H32l2 7H14l2-7h5.5v-7.5C16 28 12 24 12 16z" fill="currentColor" />
        <path
          d="M20 11h0M28 11h0M24 15.5h0M20 20h0M28 20h0"
          stroke="var(--ink)"
          strokeWidth="3.2"
          strokeLinecap="round"
        />
      </svg>
      <h2>
        {membersOf(useParty(), team?.people ?? []).map((person) => (
          <PersonName key={person.id} person={person} />
        ))}
      </h2>
      <p>
        {t(
          'Champions, with {wins, plural, one {# win} other {# wins}} and {losses, plural, =0 {no losses} one {# loss} other {# losses}}',
          { wins, losses },
        )}
      </p>
    </section>
  );
}
