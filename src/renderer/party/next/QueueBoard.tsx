import type { QueueState } from '#shared/host/contests.ts';
import { presenceOf } from '#shared/party/party.ts';
import { membersOf, type UpNext } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { takeRightWhile } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useParty } from '../../ui/host.ts';
import { PersonName, TeamName } from './Names.tsx';
import './queue.css';
import { pairName } from './words.ts';

const MOST_SHOWN = 14;

/** The two ends of the table. */
const Versus = ({ next }: { next: UpNext }): ReactNode => (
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

export function QueueBoard({ state: { line, next } }: { state: QueueState }): ReactNode {
  const party = useParty();
  const waiting = line.teams.filter(({ id }) => !next?.fixture.teams.includes(id));
  const holders = line.teams.find(({ id }) => id === line.results.at(-1)?.winner);
  const wins = takeRightWhile(line.results, ({ winner }) => winner === holders?.id).length;
  const notes = [
    holders &&
      t('{team} hold the table: {wins, plural, one {# win} other {# wins in a row}}.', {
        team: pairName(membersOf(party, holders.people)),
        wins,
      }),
    line.odd && t('{name} joins the next team to lose.', { name: pairName(membersOf(party, line.odd.people)) }),
    waiting.length > MOST_SHOWN &&
      t('{more, plural, one {# more team waits} other {# more teams wait}}.', { more: waiting.length - MOST_SHOWN }),
  ];
  return (
    <>
      {next ? <Versus next={next} /> : <p className="next-empty">{t('It takes two teams who are here.')}</p>}
      <p className="next-notes">{notes.filter(Boolean).join(' ')}</p>
      <ol className={waiting.length > 4 ? 'next-line long' : 'next-line'} aria-label={t('Waiting teams')}>
        {waiting.slice(0, MOST_SHOWN).map((team, index) => (
          <li key={team.id}>
            <b>{index + 1}</b>
            <TeamName team={team} />
            {membersOf(party, team.people).some((person) => presenceOf(party, person) === 'out') && (
              <span className="faint">{t('Back soon')}</span>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
