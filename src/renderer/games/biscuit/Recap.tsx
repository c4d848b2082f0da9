import { entries } from '#shared/games/biscuit/growing-list.ts';
import type { Story } from '#shared/games/biscuit/types.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { nameOf } from '#shared/match/names.ts';
import { BiscuitBadge } from './icons.tsx';
import type { BiscuitView } from './match.ts';
import './recap.css';

const FIGURES: [keyof Story, (count: number) => string][] = [
  ['rolls', (count) => t('{count, plural, one {roll} other {rolls}}', { count })],
  ['sevens', (count) => t('{count, plural, one {seven} other {sevens}}', { count })],
  ['doubles', (count) => t('{count, plural, one {double} other {doubles}}', { count })],
  ['reigns', (count) => t('{count, plural, one {reign} other {reigns}}', { count })],
  ['duels', (count) => t('{count, plural, one {duel} other {duels}}', { count })],
  ['breaches', (count) => t('{count, plural, one {breach} other {breaches}}', { count })],
];

/** What happened at the table. What anyone drank is their own business. */
export function Recap({ view: { state, setup } }: { view: BiscuitView }): ReactNode {
  const { story, biscuit } = state;
  const rules = entries(state.rules);
  return (
    <div className="biscuit-recap">
      <ul className="figures">
        {FIGURES.map(([figure, noun]) => (
          <li key={figure}>
            <b>{story[figure]}</b> {noun(story[figure])}
          </li>
        ))}
      </ul>
      {biscuit !== null && (
        <p className="last-biscuit">
          <BiscuitBadge /> {t('{name} goes home as the Biscuit.', { name: nameOf(setup, biscuit) })}
        </p>
      )}
      <p className="lead">{rules.length > 0 ? t('The rules you invented') : t('Nobody invented a rule.')}</p>
      <ul className="invented-rules">
        {rules.map((text, rule) => (
          <li key={rule}>{text}</li>
        ))}
      </ul>
    </div>
  );
}
