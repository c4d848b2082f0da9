import { seated } from '#shared/games/biscuit/circle.ts';
import { range } from '#shared/lists.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import './arrow.css';
import { revealed, type BiscuitMatch } from './match.ts';
import { spotOf } from './ring.ts';

const REACH = 0.7;
const STEPS = 32;

/** BI-8: from the roller round the table to the neighbour who drinks. */
export function Arrow({ match }: { match: BiscuitMatch }): ReactNode {
  const events = revealed(match);
  const roller = events.find((event) => event.type === 'rolled')?.player;
  const hand = events
    .flatMap((event) => (event.type === 'drinks' ? event.cause : []))
    .find((cause) => cause === 'left' || cause === 'right');
  if (roller === undefined || !hand) return null;

  const circle = seated(match.state);
  const way = hand === 'left' ? 1 : -1;
  // Between few players the arrow stops short, to leave room for the drink at its tip.
  const length = 1 - Math.min(0.5 / circle.length, 0.12);
  const points = range(STEPS + 1)
    .map((step) => spotOf(circle.indexOf(roller) + (way * length * step) / STEPS, circle.length, REACH))
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
  return (
    <svg
      className="neighbour-arrow"
      viewBox="0 0 1920 1080"
      role="img"
      aria-label={hand === 'left' ? t('To the left') : t('To the right')}
    >
      <marker
        id="arrow-head"
        viewBox="-1 -1 12 12"
        refX="4"
        refY="5"
        markerWidth="4.4"
        markerHeight="4.4"
        orient="auto"
      >
        <path d="M0 0 10 5 0 10 2 5Z" />
      </marker>
      <polyline className="edge" points={points} />
      <polyline points={points} markerEnd="url(#arrow-head)" />
    </svg>
  );
}
