import { POWER_MARKS, SWING_MS } from '#shared/games/beer-die/rally/aim.ts';
import { t } from '#shared/text/index.ts';
import type { CSSProperties, ReactNode } from 'react';
import './power-meter.css';

/** Where a toss would land, for each moment of the swing. */
export function PowerMeter({ swinging }: { swinging: boolean }): ReactNode {
  const { far, cups, end } = POWER_MARKS;
  const marks = { '--far': far, '--cups': cups, '--end': end, '--swing': `${SWING_MS}ms` } as CSSProperties;
  return (
    <span className="power" style={marks} aria-hidden>
      <span className="short">{t('Short')}</span>
      <span className="table">{t('Table')}</span>
      <span className="long">{t('Long')}</span>
      <i className="cups" />
      {swinging && <i className="needle" />}
    </span>
  );
}
