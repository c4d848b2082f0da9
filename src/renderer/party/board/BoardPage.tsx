import { titleOf } from '#shared/games/rulebook.ts';
import { nightName } from '#shared/party/nights.ts';
import type { Night } from '#shared/party/party.ts';
import { standingsCsv } from '#shared/party/standings-csv.ts';
import { facesIn, type BoardRow } from '#shared/party/standings.ts';
import { t } from '#shared/text/index.ts';
import { chunk } from 'es-toolkit';
import { useEffect, useRef, type ReactNode } from 'react';
import { Tabs } from '../../ui/fields.tsx';
import { ask } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { Where } from '../../ui/Where.tsx';
import './board.css';
import { Empty } from './Empty.tsx';
import { Faces } from './Faces.tsx';
import { dayStamp } from './format.ts';
import { Ratings } from './Ratings.tsx';
import { Standings } from './Standings.tsx';
import { show, SPAN_NAMES, useBoard, useView, type Board, type Span, type Tab } from './view.ts';

const ROWS_A_PAGE = 9;
/** A party's board scrolls. A longer one is turned page by page. */
const MOST_UNPAGED = 16;

const pagesOf = ({ rows }: Board): BoardRow[][] => (rows.length > MOST_UNPAGED ? chunk(rows, ROWS_A_PAGE) : [rows]);

const SPANS = Object.entries(SPAN_NAMES) as [Span, string][];

const TABS: [Tab, string][] = [
  ['standings', t('Standings')],
  ['pairs', t('Pairs')],
  ['ratings', t('Ratings')],
  ['faces', t('Blame the die')],
];

function Body({ board }: { board: Board }): ReactNode {
  const { tab, page } = useView();
  if (board.matches.length === 0)
    return (
      <Empty title={t('The board is still clean')}>
        {board.real
          ? t('Play a match at a real table, and it will be chalked up here.')
          : t('Play a match on screen, and it will be chalked up here.')}
      </Empty>
    );
  if (tab === 'faces') return <Faces faces={facesIn(board.matches)} />;
  if (board.rows.length === 0)
    return tab === 'pairs' ? (
      <Empty title={t('No pairs yet')}>{t('Two people who play as a team will show up here.')}</Empty>
    ) : (
      <Empty title={t('Who was that?')}>
        {t('Add your guests under People and seat them, and their matches will count.')}
      </Empty>
    );
  if (tab === 'ratings') return <Ratings rows={board.rows} width={1620} height={620} />;
  const pages = pagesOf(board);
  return (
    <Standings
      label={tab === 'pairs' ? t('Pairs') : t('Standings')}
      board={board}
      rows={pages[page] ?? pages[0] ?? []}
    />
  );
}

function Tools({ board }: { board?: Board }): ReactNode {
  const { games = [], game, rows = [] } = board ?? {};
  const nextGame = games[game ? games.indexOf(game) + 1 : 0];
  function exportCsv(): void {
    if (rows.length > 0) void ask('exportText', `plunk-${dayStamp(Date.now())}.csv`, standingsCsv(rows));
  }
  return (
    <span className="buttons">
      <button onClick={() => show({ game: nextGame })}>
        {t('Game: {game}', { game: game ? titleOf(game) : t('All games') })}
      </button>
      <button aria-disabled={rows.length === 0} onClick={exportCsv}>
        {t('Export CSV')}
      </button>
    </span>
  );
}

export function BoardPage({ night }: { night?: Night }): ReactNode {
  const { span, tab, page, real } = useView();
  const board = useBoard(night);
  const body = useRef<HTMLDivElement>(null);
  const loaded = board !== undefined;
  // The rows come after the page has placed its focus, so the one that was open takes it back here.
  useEffect(() => {
    if (loaded) body.current?.querySelector<HTMLElement>('[data-first]')?.focus();
  }, [loaded]);

  const pages = board && (tab === 'standings' || tab === 'pairs') ? pagesOf(board).length : 0;
  return (
    <Page
      title={night ? nightName(night) : t('Plunk board')}
      beside={
        <span className="row board-choices">
          {!night && <Tabs label={t('Period')} among={SPANS} value={span} onChange={(next) => show({ span: next })} />}
          <Where real={board?.real ?? real ?? false} onChange={(next) => show({ real: next })} />
        </span>
      }
      footer={<Pager page={page} pages={pages} onTurn={(next) => show({ page: next })} />}
    >
      <div className="board-tools">
        <Tabs among={TABS} value={tab} onChange={(next) => show({ tab: next })} />
        <Tools board={board} />
      </div>
      <div ref={body} className="board-body" aria-busy={!loaded}>
        {board && <Body board={board} />}
      </div>
    </Page>
  );
}
