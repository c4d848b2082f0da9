import { titleOf } from '#shared/games/rulebook.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { chunk, partition } from 'es-toolkit';
import { useMemo, useState, type ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { Tabs } from '../../ui/fields.tsx';
import { useParty, useWords } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { useSummaries } from '../summaries.ts';
import { Empty } from './Empty.tsx';
import { namesIn, when } from './format.ts';
import './history.css';
import { MatchPage } from './MatchPage.tsx';
import { marksOf, resultOf, sidesOf } from './sides.ts';

const MATCHES_A_PAGE = 7;

type Shelf = 'kept' | 'disputed' | 'deleted';

/** Outlasts a look at a match. It holds only while there are still `of` matches, so that a new one is seen first. */
const bookmark: { shelf: Shelf; page: number; of?: number; opened?: string } = { shelf: 'kept', page: 0 };
const mark = (change: Partial<typeof bookmark>): void => void Object.assign(bookmark, change);

function Row({ match, first }: { match: Summary; first: boolean }): ReactNode {
  const sides = sidesOf(match, useParty());
  const words = useWords();
  function open(): void {
    mark({ opened: match.id });
    showPage(<MatchPage id={match.id} />);
  }
  return (
    <li>
      <button data-first={first || undefined} onClick={open}>
        <span className="history-what">
          <b className="name">{titleOf(match.game)}</b> <small>{when(match.startedAt)}</small>
        </span>{' '}
        <span className="history-sides">
          {match.scores.length === 0 ? (
            <span className="name">{namesIn(sides.flatMap(({ members }) => members))}</span>
          ) : (
            sides.map(({ side, names, won }) => (
              <span key={side} className={won ? 'name history-won' : 'name'}>
                {won && (
                  <span role="img" aria-label={t('Won:')}>
                    ★{' '}
                  </span>
                )}
                {names}{' '}
              </span>
            ))
          )}
        </span>
        <span className="history-result">
          <strong>{resultOf(match, words)}</strong> <small>{marksOf(match)[0]}</small>
        </span>
      </button>
    </li>
  );
}

/** Newest first. */
function shelved(history: Summary[]): Record<Shelf, Summary[]> {
  const [deleted, kept] = partition(history.toReversed(), ({ status }) => status === 'deleted');
  return { kept, deleted, disputed: history.filter(({ disputed }) => disputed).toReversed() };
}

export function HistoryPage(): ReactNode {
  const summaries = useSummaries('history');
  const [turned, turnTo] = useState<{ shelf: Shelf; page: number }>();
  const shelves = useMemo(() => shelved(summaries ?? []), [summaries]);
  if (!summaries) return null;

  const wanted = turned ?? (bookmark.of === summaries.length ? bookmark : { shelf: 'kept' as const, page: 0 });
  const shelf = shelves[wanted.shelf].length > 0 ? wanted.shelf : 'kept';
  const pages = chunk(shelves[shelf], MATCHES_A_PAGE);
  const page = Math.min(wanted.page, pages.length - 1);
  const turn = (to: { shelf: Shelf; page: number }): void => {
    turnTo(to);
    mark({ ...to, of: summaries.length });
  };
  const count = t('{matches, plural, one {# match} other {# matches}}', { matches: shelves.kept.length });
  const titles: [Shelf, string][] = [
    ['kept', count],
    ['disputed', t('Two versions: {count}', { count: shelves.disputed.length })],
    ['deleted', t('Deleted: {count}', { count: shelves.deleted.length })],
  ];
  const tabs = titles.filter(([each]) => each === 'kept' || shelves[each].length > 0);
  const shown = pages[page] ?? [];
  const first = shown.find(({ id }) => id === bookmark.opened) ?? shown[0];
  return (
    <Page
      title={t('History')}
      beside={
        tabs.length > 1 ? (
          <Tabs among={tabs} value={shelf} onChange={(next) => turn({ shelf: next, page: 0 })} />
        ) : (
          <span className="faint">{count}</span>
        )
      }
      footer={<Pager page={page} pages={pages.length} onTurn={(next) => turn({ shelf, page: next })} />}
    >
      {first ? (
        <ol className="history-list" aria-label={t('Matches')}>
          {shown.map((match) => (
            <Row key={match.id} match={match} first={match === first} />
          ))}
        </ol>
      ) : (
        <Empty title={t('No history yet')}>{t('Go and make some. Every match is kept here, to watch again.')}</Empty>
      )}
    </Page>
  );
}
