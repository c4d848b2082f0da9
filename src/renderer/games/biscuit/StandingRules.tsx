import { entries } from '#shared/games/biscuit/growing-list.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { send } from '../../ui/host.ts';
import type { BiscuitMatch } from './match.ts';
import { rem, roomAtLeft } from './ring.ts';
import './standing-rules.css';

const TOP = 54;
const ROW = 46;
const MOST_ROWS = 4;

/** BI-4: the invented rules, newest first, in the corner that the plates leave free. A click calls a breach. */
export function StandingRules({ match: { state, asides } }: { match: BiscuitMatch }): ReactNode {
  const callBreach = (andThen?: string): void => send({ type: 'choose', prompt: asides.id, choice: 'broke', andThen });
  const rules = entries(state.rules)
    .map((text, rule) => ({ text, rule }))
    .toReversed();
  const shown = rules.length > MOST_ROWS ? rules.slice(0, MOST_ROWS - 1) : rules;
  const room = (row: number): string => rem(roomAtLeft(state.circle.length, TOP + row * ROW, TOP + (row + 1) * ROW));
  return (
    <ul className="standing-rules" aria-label={t('Invented rules')}>
      {shown.map(({ text, rule }, row) => (
        <li key={rule} style={{ maxWidth: room(row) }}>
          <button tabIndex={-1} title={text} onClick={() => callBreach(`rule-${rule}`)}>
            <span className="name">{text}</span>
          </button>
        </li>
      ))}
      {shown.length < rules.length && (
        <li>
          <button tabIndex={-1} onClick={() => callBreach()}>
            {t('and {hidden} more', { hidden: rules.length - shown.length })}
          </button>
        </li>
      )}
    </ul>
  );
}
