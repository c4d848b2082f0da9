import { inOrder } from '#shared/party/standings.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { chunk } from 'es-toolkit';
import { useMemo, type ReactNode } from 'react';
import { create } from 'zustand';
import { showPage } from '../../app-store.ts';
import { Page } from '../../ui/Page.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { useParty, useSummaries } from '../store.ts';
import { Empty } from './Empty.tsx';
import { namesIn, titleOf, when } from './format.ts';
import { MatchPage } from './MatchPage.tsx';
import { resultOf, sidesOf } from './sides.ts';
import './history.css';

const MATCHES_A_PAGE = 7;

/** Outlasts a look at a match. It holds only while there are still `of` matches, so that a new one is seen first. */
const useBookmark = create<{ page: number; of?: number; opened?: string }>(() => ({ page: 0 }));

function Row({ match, first }: { match: Summary; first: boolean }): ReactNode {
  const sides = sidesOf(match, useParty());
  function open(): void {
    useBookmark.setState({ opened: match.id });
    showPage(<MatchPage match={match} />);
  }
  return (
    <li>
      <button data-first={first || undefined} onClick={open}>
        <span className="history-what">
          <b className="name">{titleOf(match.game)}</b> <small>{when(match.startedAt)}</small>
        </span>{' '}
        <span className="history-sides">
          {match.game === 'biscuit' ? (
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
        <strong>{resultOf(match)}</strong>
      </button>
    </li>
  );
}

export function HistoryPage(): ReactNode {
  const summaries = useSummaries('all');
  const bookmark = useBookmark();
  const pages = useMemo(() => chunk(inOrder(summaries ?? []).toReversed(), MATCHES_A_PAGE), [summaries]);
  if (!summaries) return null;

  const page = bookmark.of === summaries.length ? bookmark.page : 0;
  const shown = pages[page] ?? [];
  const first = shown.find(({ id }) => id === bookmark.opened) ?? shown[0];
  return (
    <Page
      title={t('History')}
      beside={
        <span className="faint">
          {t('{matches, plural, one {# match} other {# matches}}', { matches: summaries.length })}
        </span>
      }
      footer={
        <Pager
          page={page}
          pages={pages.length}
          onTurn={(next) => useBookmark.setState({ page: next, of: summaries.length })}
        />
      }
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
