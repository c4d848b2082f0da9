import { titleOf } from '#shared/games/rulebook.ts';
import type { SideView, TableView } from '#shared/host/screen-view.ts';
import { range } from '#shared/lists.ts';
import { tableName } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import { intersection, orderBy } from 'es-toolkit';
import { Fragment, type ReactNode } from 'react';
import './table-card.css';

/** More sides than this do not read from across a room, so only the best are shown, and whoever is up. */
const MOST_SIDES = 4;

function sidesShown(sides: SideView[]): SideView[] {
  const ranked = orderBy(sides, [({ acting }) => Number(acting >= 0), ({ score }) => score], ['desc']);
  return intersection(sides, ranked.slice(0, MOST_SIDES));
}

function Side({ side: { names, score, acting, won } }: { side: SideView }): ReactNode {
  // A long list starts with whoever is up, who would otherwise be cut off.
  const first = names.length > 2 ? Math.max(acting, 0) : 0;
  const order = range(names.length).map((place) => (first + place) % names.length);
  return (
    <li className={won ? 'won' : undefined} aria-current={acting >= 0}>
      <span className="table-names">
        {order.map((place, index) => (
          <Fragment key={place}>
            {index > 0 && <i>{names.length === 2 ? '&' : '·'}</i>}
            <bdi className="name" aria-current={place === acting}>
              {names[place]}
            </bdi>
          </Fragment>
        ))}
      </span>
      {score !== undefined && <data value={score}>{score}</data>}
    </li>
  );
}

interface TableCardProps {
  table: TableView;
  /** Who plays here next. */
  next?: string;
  first: boolean;
  onChoose: () => void;
}

/** One table at a glance: who is playing, the score, whose throw it is, and the last call. */
export function TableCard({ table, next, first, onChoose }: TableCardProps): ReactNode {
  const { playing } = table;
  const sides = sidesShown(playing?.sides ?? []);
  const status =
    playing && (playing.over ? t('Finished') : playing.real ? titleOf(playing.game) : t('Waits for the TV'));
  return (
    <button
      className={playing ? 'table-card' : 'table-card free'}
      aria-label={tableName(table)}
      data-first={first || undefined}
      onClick={onChoose}
    >
      <header>
        <h2 className="name">{tableName(table)}</h2>
        <span>{status}</span>
      </header>
      {playing ? (
        <>
          <ul data-sides={sides.length}>
            {sides.map((side, index) => (
              <Side key={index} side={side} />
            ))}
          </ul>
          <p role="status" className={playing.call?.loud ? 'table-call loud' : 'table-call'}>
            <strong>{playing.call?.title}</strong> {playing.call?.detail && <span>· {playing.call.detail}</span>}
          </p>
        </>
      ) : (
        <p className="table-free">{t('Free')}</p>
      )}
      {next && <p className="name table-next">{t('Next: {team}', { team: next })}</p>}
    </button>
  );
}
