import type { TournamentState } from '#shared/host/contests.ts';
import { BYE, type Slot, type Tie } from '#shared/party/bracket.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import './bracket.css';
import { TeamName } from './Names.tsx';
import { roundName } from './words.ts';

export function TieCard({ state: { tournament, next }, tie }: { state: TournamentState; tie: Tie }): ReactNode {
  const { result } = tie;
  const row = (slot: Slot, index: number): ReactNode => {
    if (slot === BYE || slot === undefined)
      return (
        <p key={index} className="faint">
          {slot === BYE ? t('Bye') : '…'}
        </p>
      );
    const won = result?.winner === slot;
    return (
      <p key={index} className={won ? 'won' : result && 'lost'}>
        <TeamName team={tournament.teams.find(({ id }) => id === slot)} />
        {result && <b>{result.scores?.[slot] ?? (won ? '✓' : '–')}</b>}
      </p>
    );
  };
  return (
    <div className="next-tie" aria-current={tie.id === next?.fixture.match}>
      {tie.slots.map(row)}
    </div>
  );
}

/** Columns of a bracket. Lines lead on to the next column, and join where it has half as many matches. */
export function Rounds({ state, columns }: { state: TournamentState; columns: Tie[][] }): ReactNode {
  return (
    <div className="next-rounds">
      {columns.map((ties, index) => {
        const [first] = ties;
        if (!first) return null;
        const name = roundName(state.tournament.format, state.bracket.ties, first);
        const onward = columns[index + 1]?.length;
        return (
          <section key={first.id} aria-label={name}>
            <h3 className="name">{name}</h3>
            <ol className={onward === undefined ? undefined : onward < ties.length ? 'onward joins' : 'onward'}>
              {ties.map((tie) => (
                <li key={tie.id}>
                  {tie.round !== first.round && <h3>{roundName(state.tournament.format, state.bracket.ties, tie)}</h3>}
                  <TieCard state={state} tie={tie} />
                </li>
              ))}
            </ol>
          </section>
        );
      })}
    </div>
  );
}
