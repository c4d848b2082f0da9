import { singles } from '#shared/party/entrants.ts';
import { placeOf, standings } from '#shared/party/standings.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useParty } from '../../ui/host.ts';
import { whereName } from '../../ui/Where.tsx';
import { useSummaries } from '../summaries.ts';
import './poster.css';
import './slide.css';
import './standings.css';
import { lastWasReal } from './view.ts';
import { Who } from './Who.tsx';

const MOST_ROWS = 6;

/** Tonight's top of the board, for the idle TV. */
export function BoardSlide(): ReactNode {
  const party = useParty();
  const matches = useSummaries('tonight') ?? [];
  const real = lastWasReal(matches);
  const rows = standings(
    matches.filter((match) => match.real === real),
    singles(party),
  );
  if (!rows.some(({ wins, sinks }) => wins + sinks > 0)) return null;
  return (
    <section className="board-poster" aria-label={t('Plunk board')}>
      <header>
        <h1>{t('Plunk board')}</h1>
        <p>
          {t('Tonight')} · {whereName(real)}
        </p>
      </header>
      <ol className="board-slide">
        {rows.slice(0, MOST_ROWS).map((row) => {
          const { key, people, wins, sinks } = row;
          const place = placeOf(row, rows);
          return (
            <li key={key} data-place={wins > 0 ? place : undefined}>
              <span className="board-place">{place}</span>
              <Who people={people} />
              <small>{sinks > 0 && t('{sinks, plural, one {# die} other {# dice}} in the cup', { sinks })}</small>
              <b>{t('{wins, plural, one {# win} other {# wins}}', { wins })}</b>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
