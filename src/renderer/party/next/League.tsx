import type { TournamentState } from '#shared/host/contests.ts';
import { locale, t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import './league.css';
import { TeamName } from './Names.tsx';
import { TieCard } from './Rounds.tsx';

const MOST_COMING = 4;

export function League({ state }: { state: TournamentState }): ReactNode {
  const { tournament, bracket } = state;
  const signed = new Intl.NumberFormat(locale(), { signDisplay: 'exceptZero' });
  return (
    <div className="next-league">
      <table aria-label={t('League table')} className={bracket.ranking.length > 10 ? 'long' : undefined}>
        <thead>
          <tr>
            <td colSpan={2} />
            <th>{t('Wins')}</th>
            <th>{t('Losses')}</th>
            <th>+/−</th>
          </tr>
        </thead>
        <tbody>
          {bracket.ranking.map(({ team, wins, losses, difference, out }, index) => (
            <tr key={team}>
              <td>{out ? '–' : index + 1}</td>
              <th scope="row" className={out ? 'lost' : undefined}>
                <TeamName team={tournament.teams.find(({ id }) => id === team)} />
              </th>
              <td>{wins}</td>
              <td>{losses}</td>
              <td>{signed.format(difference)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <aside>
        <h3>
          {t('{left, plural, =0 {All played} one {# match to go} other {# matches to go}}', {
            left: bracket.ready.length,
          })}
        </h3>
        {bracket.ready.slice(0, MOST_COMING).map((tie) => (
          <TieCard key={tie.id} state={state} tie={tie} />
        ))}
        <p className="faint">{t('Level on wins? Then head to head, point difference, points and the draw decide.')}</p>
      </aside>
    </div>
  );
}
