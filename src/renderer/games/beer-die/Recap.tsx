import { isSeated } from '@shared/games/beer-die/rally/table';
import { membersOf, TEAMS } from '@shared/games/beer-die/teams';
import { nth } from '@shared/lists';
import type { CSSProperties, ReactNode } from 'react';
import { count, nameOf } from '../../match/words';
import type { BeerDieView } from './match';
import { TEAM_COLOURS } from './scene/teams';
import { talliesOf } from './TeamCard';

export function Recap({ view: { state, setup, events } }: { view: BeerDieView }): ReactNode {
  const tallies = talliesOf(state);
  const skunk = events.some(({ type }) => type === 'skunk');
  return (
    <>
      <div className="final-score">
        {TEAMS.map((team) => (
          <section
            key={team}
            aria-label={`Team ${team + 1}`}
            style={{ '--colour': TEAM_COLOURS[team] } as CSSProperties}
          >
            <p className="score">{state.score[team]}</p>
            {membersOf(team).map((player) => (
              <p key={player}>
                {nameOf(setup, player)}
                {nth(tallies, player) > 0 && (
                  <small> · {count(nth(tallies, player), isSeated(state) ? 'plunk' : 'sink')}</small>
                )}
              </p>
            ))}
          </section>
        ))}
      </div>
      {skunk && !isSeated(state) && (
        <p className="lead">Skunked! The losers owe a pizza, or the forfeit: “{state.options.forfeit}”.</p>
      )}
    </>
  );
}
