import { entries } from '@shared/games/biscuit/log';
import type { Story } from '@shared/games/biscuit/types';
import type { ReactNode } from 'react';
import { nameOf } from '../../match/words';
import { BiscuitBadge } from './icons';
import type { BiscuitView } from './match';

const FIGURES: [keyof Story, one: string, many: string][] = [
  ['rolls', 'roll', 'rolls'],
  ['sevens', 'seven', 'sevens'],
  ['doubles', 'double', 'doubles'],
  ['reigns', 'reign', 'reigns'],
  ['duels', 'duel', 'duels'],
  ['breaches', 'breach', 'breaches'],
];

/** What happened at the table. What anyone drank is their own business. */
export function Recap({ view: { state, setup } }: { view: BiscuitView }): ReactNode {
  const { story, biscuit } = state;
  const rules = entries(state.rules);
  return (
    <div className="biscuit-recap">
      <ul className="figures">
        {FIGURES.map(([figure, one, many]) => (
          <li key={figure}>
            <b>{story[figure]}</b> {story[figure] === 1 ? one : many}
          </li>
        ))}
      </ul>
      {biscuit !== null && (
        <p className="last-biscuit">
          <BiscuitBadge /> {nameOf(setup, biscuit)} goes home as the Biscuit.
        </p>
      )}
      <p className="lead">{rules.length > 0 ? 'The rules you invented' : 'Nobody invented a rule.'}</p>
      <ul className="invented-rules">
        {rules.map((text, rule) => (
          <li key={rule}>{text}</li>
        ))}
      </ul>
    </div>
  );
}
