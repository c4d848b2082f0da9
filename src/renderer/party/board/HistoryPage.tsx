import { titleOf } from '#shared/games/rulebook.ts';
import { inOrder } from '#shared/party/standings.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { chunk } from 'es-toolkit';
import { useMemo, useState, type ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { useParty, useWords } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { useSummaries } from '../summaries.ts';
import { Empty } from './Empty.tsx';
import { namesIn, when } from './format.ts';
import './history.css';
import { MatchPage } from './MatchPage.tsx';
import { resultOf, sidesOf } from './sides.ts';

const MATCHES_A_PAGE = 7;

/** Outlasts a look at a match. It holds only while there are still `of` matches, so that a new one is seen first. */
const bookmark: { page: number; of?: number; opened?: string } = { page: 0 };
const mark = (change: Partial<typeof bookmark>): void => void Object.assign(bookmark, change);

function Row({ match, first }: { match: Summary; first: boolean }): ReactNode {
  const sides = sidesOf(match, useParty());
  const words = useWords();
  function open(): void {
    mark({ opened: match.id });
    showPage(<MatchPage match={match} />);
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
        <strong>{resultOf(match, words)}</strong>
      </button>
    </li>
  );
}

export function HistoryPage(): ReactNode {
  const summaries = useSummaries('all');
  const [turned, turnTo] = useState<number>();
  const pages = useMemo(() => chunk(inOrder(summaries ?? []).toReversed(), MATCHES_A_PAGE), [summaries]);
  if (!summaries) return null;

  const page = turned ?? (bookmark.of === summaries.length ? bookmark.page : 0);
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
          onTurn={(next) => {
            turnTo(next);
            mark({ page: next, of: summaries.length });
          }}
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
