import { singles } from '#shared/party/entrants.ts';
import { placeOf, standings } from '#shared/party/standings.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { whereName } from '../../ui/Where.tsx';
import { useParty, useSummaries } from '../store.ts';
import { lastWasReal } from './view.ts';
import { Who } from './Who.tsx';
import './poster.css';
import './slide.css';
import './standings.css';

const MOST_ROWS = 6;

/** Tonight's top of the board, for the idle TV. */
export function BoardSlide(): ReactNode {
  const party = useParty();
  const matches = useSummaries('tonight') ?? [];
  const real = lastWasReal(matches);
  const lines = standings(
    matches.filter((match) => match.real === real),
    singles(party),
  );
  if (!lines.some(({ wins, sinks }) => wins + sinks > 0)) return null;
  return (
    <section className="board-poster" aria-label={t('Plunk board')}>
      <header>
        <h1>{t('Plunk board')}</h1>
        <p>
          {t('Tonight')} · {whereName(real)}
        </p>
      </header>
      <ol className="board-slide">
        {lines.slice(0, MOST_ROWS).map((line) => {
          const { key, people, wins, sinks } = line;
          const place = placeOf(line, lines);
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
