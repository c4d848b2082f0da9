import type { BeerDieView } from '#shared/games/beer-die/beats.ts';
import { isSeated } from '#shared/games/beer-die/rally/table.ts';
import { forfeitWords } from '#shared/games/beer-die/standing/forfeit.ts';
import { membersOf, TEAMS } from '#shared/games/beer-die/teams.ts';
import { nth } from '#shared/lists.ts';
import { nameOf } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { tinted } from '../../match/tint.ts';
import './recap.css';
import { TEAM_COLOURS } from './scene/teams.ts';
import { talliesOf } from './tallies.ts';
import { teamLabel } from './words.ts';

export function Recap({ view: { state, setup, events } }: { view: BeerDieView }): ReactNode {
  const tallies = talliesOf(state);
  const tallied = (count: number): string =>
    isSeated(state)
      ? t('{count, plural, one {# plunk} other {# plunks}}', { count })
      : t('{count, plural, one {# sink} other {# sinks}}', { count });
  const skunk = events.some(({ type }) => type === 'skunk');
  return (
    <>
      <div className="final-score">
        {TEAMS.map((team) => (
          <section key={team} aria-label={teamLabel(team)} style={tinted(TEAM_COLOURS[team])}>
            <p className="score">{state.score[team]}</p>
            {membersOf(team).map((player) => (
              <p key={player}>
                {nameOf(setup, player)}
                {nth(tallies, player) > 0 && <small> · {tallied(nth(tallies, player))}</small>}
              </p>
            ))}
          </section>
        ))}
      </div>
      {skunk && !isSeated(state) && (
        <p className="lead">
          {t('Skunked! The losers owe a pizza, or the forfeit: “{forfeit}”.', {
            forfeit: forfeitWords(state.options.forfeit, t),
          })}
        </p>
      )}
    </>
  );
}
