import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import './pager.css';

interface PagerProps {
  /** From 0. */
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

/** Past this many pages, there are buttons that leap as far. */
const LEAP = 10;

export function Pager({ page, pages, onTurn }: PagerProps): ReactNode {
  if (pages < 2) return null;
  function turn(by: number, label: string, sign: string): ReactNode {
    const to = Math.min(Math.max(page + by, 0), pages - 1);
    // At either end the button stays focusable, or a D-pad would lose its place.
    return (
      <button aria-label={label} aria-disabled={to === page} onClick={() => onTurn(to)}>
        {sign}
      </button>
    );
  }
  return (
    <span className="buttons pager">
      {pages > LEAP && turn(-LEAP, t('{pages} pages back', { pages: LEAP }), '«')}
      {turn(-1, t('Previous page'), '‹')}
      <output>{t('Page {page} of {pages}', { page: page + 1, pages })}</output>
      {turn(1, t('Next page'), '›')}
      {pages > LEAP && turn(LEAP, t('{pages} pages on', { pages: LEAP }), '»')}
    </span>
  );
}
