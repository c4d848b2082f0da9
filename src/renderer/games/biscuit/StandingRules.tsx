import { entries } from '#shared/games/biscuit/log.ts';
import type { BiscuitState } from '#shared/games/biscuit/types.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { openDialog } from './dialog.ts';
import { rem, roomAtLeft } from './ring.ts';
import './standing-rules.css';

const TOP = 54;
const ROW = 46;
const MOST_ROWS = 4;

/** BI-4: the invented rules, newest first, in the corner that the plates leave free. A click calls a breach. */
export function StandingRules({ state }: { state: BiscuitState }): ReactNode {
  const rules = entries(state.rules)
    .map((text, rule) => ({ text, rule }))
    .toReversed();
  const shown = rules.length > MOST_ROWS ? rules.slice(0, MOST_ROWS - 1) : rules;
  const room = (row: number): string => rem(roomAtLeft(state.circle.length, TOP + row * ROW, TOP + (row + 1) * ROW));
  return (
    <ul className="standing-rules" aria-label={t('Invented rules')}>
      {shown.map(({ text, rule }, row) => (
        <li key={rule} style={{ maxWidth: room(row) }}>
          <button tabIndex={-1} title={text} onClick={() => openDialog({ name: 'breach', rule })}>
            <span className="name">{text}</span>
          </button>
        </li>
      ))}
      {shown.length < rules.length && (
        <li>
          <button tabIndex={-1} onClick={() => openDialog({ name: 'rules' })}>
            {t('and {hidden} more', { hidden: rules.length - shown.length })}
          </button>
        </li>
      )}
    </ul>
  );
}
