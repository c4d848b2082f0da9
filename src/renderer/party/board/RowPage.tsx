import { titleOf } from '#shared/games/rulebook.ts';
import { headToHead, played, type BoardRow } from '#shared/party/standings.ts';
import { t } from '#shared/text/index.ts';
import { Fragment, type ReactNode } from 'react';
import { Page } from '../../ui/Page.tsx';
import { usePaged } from '../../ui/paging.tsx';
import { whereName } from '../../ui/Where.tsx';
import { Badge } from '../Badge.tsx';
import { FIGURES, type Figure } from './figures.ts';
import { namesIn, whole } from './format.ts';
import './line.css';
import { Ratings } from './Ratings.tsx';
import type { Board } from './view.ts';
import { Who } from './Who.tsx';

const RIVALS_A_PAGE = 7;

const TILES: Figure[] = FIGURES.toSpliced(-1, 0, {
  title: t('Best streak'),
  of: ({ bestStreak }) => bestStreak,
  format: whole,
});

/** A person's or a pair's own page, within what the board was showing. */
export function RowPage({ row, board }: { row: BoardRow; board: Board }): ReactNode {
  const against = headToHead(row);
  const rivals = board.rows
    .flatMap(({ key, people }) => {
      const results = against.get(key);
      return results ? { key, people, ...results } : [];
    })
    .toSorted((a, b) => played(b) - played(a));
  const { shown, pager } = usePaged(rivals, RIVALS_A_PAGE);
  const scope = [board.period, whereName(board.real), board.game ? titleOf(board.game) : t('All games')];
  return (
    <Page
      title={namesIn(row.people)}
      beside={
        <span className="board-heading">
          {row.people.map((person) => (
            <Fragment key={person.id}>
              <Badge person={person} /> <bdi className="name board-die-name">{person.dieName}</bdi>
            </Fragment>
          ))}
          <small>{scope.join(' · ')}</small>
        </span>
      }
      footer={pager}
    >
      <dl className="board-tiles">
        {TILES.filter(({ ofThrows }) => !ofThrows || row.throws + row.chances > 0).map(({ title, of, format }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{format(of(row))}</dd>
          </div>
        ))}
      </dl>
      <div className="board-halves">
        <section>
          <h2>{t('Ratings over time')}</h2>
          <Ratings rows={[row]} width={800} height={430} />
        </section>
        <section>
          <h2>{t('Head to head')}</h2>
          {rivals.length === 0 && <p className="faint">{t('No rivals yet. Challenge someone!')}</p>}
          <ul className="board-rivals" aria-label={t('Head to head')}>
            {shown.map(({ key, people, wins, losses }) => (
              <li key={key}>
                <Who people={people} />
                <span className="board-share" aria-hidden>
                  <i style={{ width: `${(100 * wins) / (wins + losses)}%` }} />
                </span>
                <span>{t('{wins} won, {losses} lost', { wins, losses })}</span>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </Page>
  );
}
