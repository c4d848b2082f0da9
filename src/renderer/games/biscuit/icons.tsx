import { range } from '#shared/lists.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useTonight, useWords } from '../../ui/host.ts';

const around = (points: number, radius: number): { cx: number; cy: number }[] =>
  range(points).map((point) => ({
    cx: 20 + radius * Math.cos((2 * Math.PI * point) / points),
    cy: 20 + radius * Math.sin((2 * Math.PI * point) / points),
  }));

export function BiscuitBadge(): ReactNode {
  return (
    <svg className="biscuit-badge" viewBox="0 0 40 40" role="img" aria-label={t('The Biscuit')}>
      {around(14, 15.5).map((at, point) => (
        <circle key={point} {...at} r="4.2" fill="#b8722a" />
      ))}
      <circle cx="20" cy="20" r="15.5" fill="#f0bd6c" />
      {[{ cx: 20, cy: 20 }, ...around(6, 8.5)].map((at, point) => (
        <circle key={point} {...at} r="1.7" fill="#7a4314" />
      ))}
    </svg>
  );
}

const GLASS = 'M4 2h16l-2.5 21h-11Zm2.3 2 .5 4h10.4l.5-4Z';
const FLAG = 'M4 1h2.5v22H4Zm4 1 14 5.5L8 13Z';

/** A flag stands in for it unless the number beside it is what is poured. */
export function Glass({ poured }: { poured: boolean }): ReactNode {
  const { dry } = useTonight();
  const { t } = useWords(!poured);
  return (
    <svg className="icon" viewBox="0 0 24 24" role="img" aria-label={t('To drink')}>
      <path d={dry || !poured ? FLAG : GLASS} fillRule="evenodd" />
    </svg>
  );
}

export function ThumbUp(): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" role="img" aria-label={t('Thumb up')}>
      <path d="M1 11h4v11H1Zm6 0 5-10q4 1 2 8h6q3 0 2.5 3L21 20q-.5 2-3 2H7Z" />
    </svg>
  );
}
