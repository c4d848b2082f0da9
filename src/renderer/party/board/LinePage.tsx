import { played, type Line } from '@shared/party/standings';
import { list, t } from '@shared/text';
import { chunk } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { Badge } from '../Badge';
import { FIGURES, type Figure } from './figures';
import { diceName, titleOf, whole } from './format';
import { Pager } from './Pager';
import { Ratings } from './Ratings';
import { useView, type Board } from './view';
import { Who } from './Who';

const RIVALS_A_PAGE = 7;

const TILES: Figure[] = FIGURES.toSpliced(-1, 0, {
  title: t('Best streak'),
  of: ({ bestStreak }) => bestStreak,
  format: whole,
});

/** A person's or a pair's own page, within what the board was showing. */
export function LinePage({ line, board }: { line: Line; board: Board }): ReactNode {
  const span = useView((view) => view.span);
  const [page, setPage] = useState(0);
  const rivals = board.lines
    .flatMap(({ key, people }) => {
      const results = line.against.get(key);
      return results ? { key, people, ...results } : [];
    })
    .toSorted((a, b) => played(b) - played(a));
  const pages = chunk(rivals, RIVALS_A_PAGE);
  const scope = [
    span === 'tonight' ? t('Tonight') : t('All time'),
    diceName(board.real),
    board.game ? titleOf(board.game) : t('All games'),
  ];
  return (
    <Page
      title={list(line.people.map(({ name }) => name))}
      beside={
        <span className="board-heading">
          {line.people.map((person) => (
            <span key={person.id} className="name">
              <Badge person={person} /> <bdi className="board-die-name">{person.dieName}</bdi>
            </span>
          ))}
          <small>{scope.join(' · ')}</small>
        </span>
      }
      footer={<Pager page={page} pages={pages.length} onTurn={setPage} />}
    >
      <dl className="board-tiles">
        {TILES.filter(({ beerDie }) => !beerDie || line.throws + line.chances > 0).map(({ title, of, format }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{format(of(line))}</dd>
          </div>
        ))}
      </dl>
      <div className="board-halves">
        <section>
          <h2>{t('Ratings over time')}</h2>
          <Ratings lines={[line]} width={800} height={430} />
        </section>
        <section>
          <h2>{t('Head to head')}</h2>
          {rivals.length === 0 && <p className="board-note">{t('No rivals yet. Challenge someone!')}</p>}
          <ul className="board-rivals" aria-label={t('Head to head')}>
            {pages[page]?.map(({ key, people, wins, losses }) => (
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
