import { isRefusal, type Refusal } from '#shared/engine/rules.ts';
import { titleOf } from '#shared/games/rulebook.ts';
import { scoreline, type Score } from '#shared/party/scoreline.ts';
import { ranksThrows } from '#shared/party/standings.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, useState, type ReactNode } from 'react';
import { go } from '../../match/client.ts';
import { ask, useParty, useWords } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { whereName } from '../../ui/Where.tsx';
import { Badge } from '../Badge.tsx';
import { Faces } from './Faces.tsx';
import { namesIn, when, whole } from './format.ts';
import { LineChart } from './LineChart.tsx';
import './match.css';
import { resultOf, sidesOf, type Side } from './sides.ts';

const SIDE_COLOURS = ['#ff7a6b', '#35d6c6', '#ffbf3f', '#b79bff'];
const colourOf = (side: number): string => SIDE_COLOURS[side] ?? 'currentColor';

function ScoreChart({ match, sides }: { match: Summary; sides: Side[] }): ReactNode {
  const [line, setLine] = useState<Score[] | Refusal>();
  useEffect(
    () => void ask('storedRecord', match.id).then((record) => setLine(isRefusal(record) ? record : scoreline(record))),
    [match.id],
  );
  if (!line) return null;
  if (isRefusal(line)) return <p role="alert">{line.refused}</p>;
  const series = sides.map(({ side, names }) => ({
    key: String(side),
    colour: colourOf(side),
    label: <span className="name">{names}</span>,
    points: line.map(({ throws, scores }): [number, number] => [throws, scores[side] ?? 0]),
  }));
  return (
    <LineChart label={t('Score over time')} across={t('Throws')} series={series} width={1620} height={520} stepped />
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

/** One match of the history. */
export function MatchPage({ match }: { match: Summary }): ReactNode {
  const { id, game, over, real, startedAt, scores, faces } = match;
  const sides = sidesOf(match, useParty());
  const words = useWords();
  return (
    <Page
      title={titleOf(game)}
      beside={<span className="faint">{[when(startedAt), whereName(real), resultOf(match, words)].join(' · ')}</span>}
      footer={
        <span className="buttons">
          <button onClick={() => void ask('exportMatches', id)}>{t('Export')}</button>
          <button
            data-first={over || undefined}
            className={over ? 'primary' : undefined}
            onClick={() => void go({ type: 'watch', match: id })}
          >
            {t('Watch')}
          </button>
          {!over && (
            <button data-first className="primary" onClick={() => void go({ type: 'resume', match: id })}>
              {t('Continue')}
            </button>
          )}
        </span>
      }
    >
      <div className="history-match">
        {scores.length > 0 ? (
          <>
            <ul className="history-cards" aria-label={t('Who played')}>
              {sides.map((side) => (
                <SideCard key={side.side} match={match} side={side} />
              ))}
            </ul>
            <ScoreChart match={match} sides={sides} />
          </>
        ) : (
          <>
            <p className="history-circle">{namesIn(sides.flatMap(({ members }) => members))}</p>
            <Faces faces={faces} />
          </>
        )}
      </div>
    </Page>
  );
}
