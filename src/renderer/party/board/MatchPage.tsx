import type { MatchRecord } from '#shared/engine/record.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { titleOf } from '#shared/games/rulebook.ts';
import { scoreline } from '#shared/party/scoreline.ts';
import { ranksThrows } from '#shared/party/standings.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { useMemo, type ReactNode } from 'react';
import { go } from '../../match/client.ts';
import { showPage } from '../../ui/app.ts';
import { ask, useParty, useWords } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { whereName } from '../../ui/Where.tsx';
import { Badge } from '../Badge.tsx';
import { useAmend, type Amend } from '../past/amending.tsx';
import { CorrectPage } from '../past/CorrectPage.tsx';
import { Versions } from '../past/Versions.tsx';
import { WithMatch, type StoredMatch } from '../past/WithMatch.tsx';
import { Faces } from './Faces.tsx';
import { namesIn, when, whole } from './format.ts';
import { LineChart } from './LineChart.tsx';
import './match.css';
import { resultOf, sidesOf, type Side } from './sides.ts';

const SIDE_COLOURS = ['#ff7a6b', '#35d6c6', '#ffbf3f', '#b79bff'];
const colourOf = (side: number): string => SIDE_COLOURS[side] ?? 'currentColor';

function ScoreChart({ record, sides, height }: { record: MatchRecord; sides: Side[]; height: number }): ReactNode {
  const line = useMemo(() => scoreline(record), [record]);
  if (isRefusal(line)) return <p role="alert">{line.refused}</p>;
  const series = sides.map(({ side, names }) => ({
    key: String(side),
    colour: colourOf(side),
    label: <span className="name">{names}</span>,
    points: line.map(({ throws, scores }): [number, number] => [throws, scores[side] ?? 0]),
  }));
  return (
    <LineChart label={t('Score over time')} across={t('Throws')} series={series} width={1620} height={height} stepped />
  );
}

function SideCard({ match, side: { side, members, won } }: { match: Summary; side: Side }): ReactNode {
  return (
    <li style={{ borderColor: colourOf(side) }}>
      <strong style={{ color: colourOf(side) }}>
        {whole(match.scores[side])}
        {won && <small>★ {t('Winner')}</small>}
      </strong>
      <ul>
        {members.map(({ name, known, points, throws, sinks }, index) => (
          <li key={index}>
            {known && <Badge person={known} />} <bdi className="name">{name}</bdi>{' '}
            {ranksThrows(match) && (
              <small>
                {t(
                  '{points} from {throws, plural, one {# throw} other {# throws}}{sinks, plural, =0 {} other {, # sunk}}',
                  { points, throws, sinks },
                )}
              </small>
            )}
          </li>
        ))}
      </ul>
    </li>
  );
}

function Play({ match, record }: StoredMatch): ReactNode {
  const sides = sidesOf(match, useParty());
  return match.scores.length > 0 ? (
    <>
      <ul className="history-cards" aria-label={t('Who played')}>
        {sides.map((side) => (
          <SideCard key={side.side} match={match} side={side} />
        ))}
      </ul>
      <ScoreChart record={record} sides={sides} height={match.status ? 420 : 520} />
    </>
  ) : (
    <>
      <p className="history-circle">{namesIn(sides.flatMap(({ members }) => members))}</p>
      <Faces faces={match.faces} />
    </>
  );
}

/** The main button, which keeps the focus as its job changes. */
function mainAction({ id, status, over }: Summary, amend: Amend): [label: string, act: () => void] {
  if (status === 'deleted' || status === 'ignored')
    return [status === 'deleted' ? t('Bring it back') : t('Count it again'), () => amend({ type: 'status' })];
  return over
    ? [t('Watch'), () => void go({ type: 'watch', match: id })]
    : [t('Continue'), () => void go({ type: 'resume', match: id })];
}

function Match({ match, record }: StoredMatch): ReactNode {
  const { id, game, over, real, startedAt, status, disputed } = match;
  const words = useWords();
  const [amend, question] = useAmend(match);
  const [label, act] = mainAction(match, amend);
  return (
    <Page
      title={titleOf(game)}
      beside={<span className="faint">{[when(startedAt), whereName(real), resultOf(match, words)].join(' · ')}</span>}
      footer={
        <span className="buttons">
          {status !== 'deleted' && (
            <button onClick={() => showPage(<CorrectPage id={id} />)}>{t('Put it right')}</button>
          )}
          <button onClick={() => void ask('exportMatches', id)}>{t('Export')}</button>
          {(!over || status) && <button onClick={() => void go({ type: 'watch', match: id })}>{t('Watch')}</button>}
          <button data-first className="primary" onClick={act}>
            {label}
          </button>
        </span>
      }
    >
      <div className="history-match">
        {(status === 'deleted' || status === 'ignored') && (
          <p role="status" className="history-status">
            {status === 'deleted'
              ? t('This match is deleted. It counts for nothing until you bring it back.')
              : t('This match does not count on the board, in a queue or in a bracket.')}
          </p>
        )}
        {disputed ? <Versions record={record} amend={amend} /> : <Play match={match} record={record} />}
      </div>
      {question}
    </Page>
  );
}

/** One match of the history. */
export const MatchPage = ({ id }: { id: string }): ReactNode => <WithMatch id={id} page={Match} />;
