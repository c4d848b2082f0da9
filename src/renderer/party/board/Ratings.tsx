import { nth } from '#shared/lists.ts';
import { colourOf } from '#shared/party/roster.ts';
import type { BoardRow } from '#shared/party/standings.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { Empty } from './Empty.tsx';
import { whole } from './format.ts';
import { LineChart } from './LineChart.tsx';
import { Who } from './Who.tsx';

const MOST_LINES = 6;

/** The ratings of the best few over time. One row on its own needs no name. */
export function Ratings({ rows, width, height }: { rows: BoardRow[]; width: number; height: number }): ReactNode {
  const best = rows
    .filter(({ ratings }) => ratings.length > 0)
    .toSorted((a, b) => b.rating - a.rating)
    .slice(0, MOST_LINES);
  if (best.length === 0)
    return <Empty title={t('No ratings yet')}>{t('They start to move with the first result.')}</Empty>;
  const series = best.map(({ key, people, rating, ratings }) => ({
    key,
    colour: colourOf(nth(people, 0)),
    points: ratings,
    label: rows.length > 1 && (
      <>
        <b>{whole(rating)}</b>
        <Who people={people.map((person) => ({ ...person, dieName: undefined }))} />
      </>
    ),
  }));
  return (
    <LineChart label={t('Ratings over time')} across={t('Matches')} series={series} width={width} height={height} />
  );
}
